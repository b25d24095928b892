package harness;

import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Starts a program, and reports what it leaves uncaught with the user's own path and lines. The
 * files here are compiled with the solution, so they use nothing newer than Java 8.
 */
public final class Launcher implements Thread.UncaughtExceptionHandler {
    private static final int MOST_FRAMES = 12;

    public static void main(String[] words) throws ReflectiveOperationException {
        Thread.setDefaultUncaughtExceptionHandler(new Launcher());
        // A function problem has no main of its own.
        String name = System.getProperty("harness.main", "harness.Driver");
        Method main = findMain(Class.forName(name));
        main.setAccessible(true);
        main.invoke(null, (Object) words);
    }

    private static Method findMain(Class<?> owner) throws NoSuchMethodException {
        for (Method method : owner.getMethods()) {
            boolean takesWords = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
            if (method.getName().equals("main") && takesWords && Modifier.isStatic(method.getModifiers())) return method;
        }
        throw new NoSuchMethodException("`public static void main(String[] args)` is missing from " + owner);
    }

    /** In any thread: deep recursion is often given one of its own. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        try {
            report(unwrapped(thrown));
        } catch (OutOfMemoryError full) {
            System.err.println("uncaught java.lang.OutOfMemoryError");
        } finally {
            System.out.flush();
            Runtime.getRuntime().halt(1);
        }
    }

    private static Throwable unwrapped(Throwable thrown) {
        boolean isWrapper =
                thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        if (isWrapper && thrown.getCause() != null) return unwrapped(thrown.getCause());
        return thrown;
    }

    private static void report(Throwable thrown) {
        String place = printTrace("Exception: ", thrown);
        if (thrown.getCause() != null) printTrace("Caused by: ", thrown.getCause());
        String message = thrown.toString().replace('\n', ' ');
        System.err.println("uncaught " + message + ", at " + place);
    }

    /** Prints the user's frames, and returns the innermost one's place. */
    private static String printTrace(String title, Throwable thrown) {
        System.err.println(title + thrown);
        String innermost = System.getProperty("harness.source");
        int count = 0;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().matches("(java|javax|jdk|sun|harness)\\..*")) continue;
            String place = pathOf(frame.getFileName()) + ":" + frame.getLineNumber();
            count++;
            if (count == 1) innermost = place;
            if (count > MOST_FRAMES) {
                System.err.println("    ...");
                break;
            }
            System.err.println("    at " + frame.getClassName() + "." + frame.getMethodName() + "(" + place + ")");
        }
        return innermost;
    }

    /** The source was compiled as a copy under another name. Any other file lies beside it. */
    private static String pathOf(String file) {
        String source = System.getProperty("harness.source");
        if (file == null || file.equals(System.getProperty("harness.copy"))) return source;
        return new File(new File(source).getParent(), file).getPath();
    }
}
