package harness;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The main of a function problem: reads the arguments, calls the method, writes its result. */
public final class Driver {
    static final String OUT_OF_SCOPE = " is out of scope: add a `main` that reads a case and calls the function";

    public static void main(String[] words) throws IOException, ReflectiveOperationException {
        PrintStream output = System.out;
        System.setOut(System.err);
        Arguments arguments = new Arguments(readInput());
        boolean hasSpare = words.length > 0 && words[0].equals("spare");
        Class<?> solution = Class.forName("Solution");
        Method method = choose(candidates(solution), arguments.countLines(), hasSpare);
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
    }

    /** The referee gives a file, whose size is known. */
    private static byte[] readInput() throws IOException {
        byte[] bytes = new byte[System.in.available()];
        new DataInputStream(System.in).readFully(bytes);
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

    /** Among overloads the fewest parameters win, since the others are a helper's. */
    private static Method choose(List<Method> candidates, int lines, boolean hasSpare) {
        Method chosen = null;
        for (Method method : candidates) {
            int count = method.getParameterCount();
            boolean fits = count == lines || (hasSpare && count + 1 == lines);
            if (!fits) continue;
            if (chosen != null) refuseIfRivals(chosen, method);
            if (chosen == null || count < chosen.getParameterCount()) chosen = method;
        }
        if (chosen == null) throw wrongCount(candidates.get(0), lines);
        return chosen;
    }

    private static void refuseIfRivals(Method first, Method second) {
        String name = first.getName();
        if (!name.equals(second.getName())) {
            String both = "`" + name + "` or `" + second.getName() + "`";
            throw argumentError("it could be " + both + ": add `- function: NAME` to the header");
        }
        if (first.getParameterCount() == second.getParameterCount()) {
            throw argumentError("two overloads of `" + name + "` take as many arguments: make the helper private");
        }
    }

    private static Error wrongCount(Method method, int lines) {
        int count = method.getParameterCount();
        String noun = count == 1 ? " argument" : " arguments";
        return argumentError("`" + method.getName() + "` takes " + count + noun + ", but the case has " + lines);
    }
}
