package harness;

import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The main of a function problem: reads the arguments, calls the method, writes its result. The
 * arguments are on standard input. Given files instead, it makes a call for each.
 */
public final class Driver {
    static final String OUT_OF_SCOPE = " is out of scope: add a `main` that reads a case and calls the function";

    public static void main(String[] files) throws IOException, ReflectiveOperationException {
        PrintStream output = System.out;
        System.setOut(System.err);
        if (files.length == 0) answer(System.in, output);
        for (String file : files) {
            try (InputStream input = new FileInputStream(file)) {
                answer(input, output);
            }
        }
    }

    private static void answer(InputStream input, PrintStream output) throws IOException, ReflectiveOperationException {
        Arguments arguments = new Arguments(readAll(input));
        Class<?> solution = Class.forName("Solution");
        Method method = choose(candidates(solution), arguments.countLines());
        Type[] types = method.getGenericParameterTypes();
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length; index++) values[index] = arguments.next(types[index]);
        // The text must not count against the method's heap.
        arguments = null;

        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        method.setAccessible(true);
        Object result = method.invoke(constructor.newInstance(), values);
        String json;
        if (method.getReturnType() == void.class) {
            json = Answer.toJson(values[0], types[0]);
        } else {
            json = Answer.toJson(result, method.getReturnType());
        }
        output.write(json.getBytes(StandardCharsets.UTF_8));
        output.println();
        output.flush();
    }

    /** The referee gives a file, whose size is known. */
    private static byte[] readAll(InputStream input) throws IOException {
        byte[] bytes = new byte[input.available()];
        new DataInputStream(input).readFully(bytes);
        return bytes;
    }

    /** Never returns. It has a result so that a caller can `throw` it. */
    static Error argumentError(String cause) {
        System.err.println("cannot call the function: " + cause);
        System.exit(97);
        return new AssertionError();
    }

    /** The methods with the names that the build found. Beside a public one, the others are its helpers. */
    private static List<Method> candidates(Class<?> solution) {
        List<Method> named = new ArrayList<>();
        List<Method> exposed = new ArrayList<>();
        for (String name : System.getProperty("harness.functions").split(",")) {
            for (Method method : solution.getDeclaredMethods()) {
                if (!method.getName().equals(name) || method.getParameterCount() == 0) continue;
                named.add(method);
                if (Modifier.isPublic(method.getModifiers())) exposed.add(method);
            }
        }
        if (named.isEmpty()) throw argumentError("a method with no parameters" + OUT_OF_SCOPE);
        return exposed.isEmpty() ? named : exposed;
    }

    private static Method choose(List<Method> candidates, int lines) {
        Method chosen = null;
        for (Method method : candidates) {
            if (method.getParameterCount() != lines) continue;
            if (chosen != null) throw rivals(chosen.getName(), method.getName());
            chosen = method;
        }
        if (chosen == null) throw wrongCount(candidates.get(0), lines);
        return chosen;
    }

    private static Error rivals(String first, String second) {
        if (first.equals(second)) {
            return argumentError("two overloads of `" + first + "` take as many arguments: make the helper private");
        }
        return argumentError("it could be `" + first + "` or `" + second + "`: add `- function: NAME` to the header");
    }

    private static Error wrongCount(Method method, int lines) {
        int count = method.getParameterCount();
        String noun = count == 1 ? " argument" : " arguments";
        return argumentError("`" + method.getName() + "` takes " + count + noun + ", but the case has " + lines);
    }
}
