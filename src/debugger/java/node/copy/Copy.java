package boardglass.runtime;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.*;

/**
 * The JVM that compiles watches, and runs them and other methods on a copy of a step's objects. A request
 * and an answer are one line each: records between tabs, of words between spaces. copy-jvm.ts asks.
 */
public final class Copy {
    static final String NEEDS_LAMBDA_CLASS = "needs the class of a lambda, which each JVM makes up";
    private static final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private static final PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8) {
        @Override public void close() {}
    };
    /** The program may catch a refusal, so it is kept here too. */
    private static volatile Refusal refusal;
    private static State state;

    public static void main(String[] args) throws InterruptedException {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        var answers = new PrintStream(new FileOutputStream(FileDescriptor.out), true, StandardCharsets.UTF_8);
        BlockingQueue<String> requests = new LinkedBlockingQueue<>();
        // However the command ends, this JVM follows, even while a watch runs away.
        new Thread(() -> {
            try {
                input.lines().forEach(requests::add);
            } finally {
                Runtime.getRuntime().halt(0);
            }
        }).start();
        while (true) {
            List<String[]> records = Arrays.stream(requests.take().split("\t")).map(each -> each.split(" ")).toList();
            shutOutTerminal();
            answers.print("\nanswer\t" + answer(records) + "\n");
        }
    }

    private static void shutOutTerminal() {
        System.setOut(out);
        System.setErr(out);
        System.setIn(new InputStream() {
            @Override public int read() {
                throw refuse("reads input, which is not recorded");
            }
        });
    }

    private static String answer(List<String[]> records) {
        try {
            return records.get(0)[0].equals("compile") ? compile(records) : run(records);
        } catch (WatchCompiler.UnknownName name) {
            return "unknown " + Words.of(name.getMessage());
        } catch (Throwable error) {
            return "refused " + Words.of(error instanceof Refusal ? error.getMessage() : "cannot be run: " + error);
        }
    }

    /** Takes `compile FOLDER SOURCE CLASS LINE EXPRESSION`, then `variable NAME DESCRIPTOR` and `class NAME` records. */
    private static String compile(List<String[]> records) throws IOException {
        String[] words = records.get(0);
        Map<String, String> variables = new HashMap<>();
        List<String> classes = new ArrayList<>();
        for (String[] record : records) {
            if (record[0].equals("variable")) variables.put(record[1], record[2]);
            if (record[0].equals("class")) classes.add(record[1]);
        }
        var place = new ScopeFinder.Place(words[3], Integer.parseInt(words[4]), variables);
        var compiler = new WatchCompiler(place, Words.textOf(words[5]), classes);
        return "compiled " + String.join(" ", compiler.compile(Path.of(Words.textOf(words[2])), Path.of(words[1])));
    }

    /** Takes `run FOLDER`, records `call CLASS METHOD TARGET ARGUMENTS…`, and those of a `State`. */
    private static String run(List<String[]> records) {
        List<String[]> calls = records.stream().filter(each -> each[0].equals("call")).toList();
        String folder = records.get(0)[1];
        for (String[] record : records) if (record[0].equals("salt")) JdkObjects.orderSetsBy(Long.parseLong(record[1]));
        // Most methods change nothing, so they can share one copy.
        copy(records, folder);
        List<String> results = new ArrayList<>();
        for (String[] call : calls) results.add(resultOf(call));
        if (calls.size() > 1 && state.hasChanged()) {
            for (int i = 1; i < calls.size(); i++) {
                copy(records, folder);
                results.set(i, resultOf(calls.get(i)));
            }
        }
        return String.join("\t", results);
    }

    /** Making a copy can run the program's `hashCode`, whose probes must not ask the copy before. */
    private static void copy(List<String[]> records, String folder) {
        state = null;
        state = new State(records, folder);
    }

    private static String resultOf(String[] call) {
        refusal = null;
        printed.reset();
        try {
            Object result = invoke(call);
            if (refusal != null) throw refusal;
            state.checkWrites();
            return new Result(state, result).records();
        } catch (Throwable error) {
            return "refused " + Words.of(reasonFor(refusal != null ? refusal : error));
        }
    }

    private static String reasonFor(Throwable error) {
        if (error instanceof Refusal) return error.getMessage();
        if (!(error instanceof InvocationTargetException)) return "cannot be run: " + error;
        Throwable thrown = error.getCause();
        if (thrown instanceof ExceptionInInitializerError) return "threw " + thrown + ", caused by " + thrown.getCause();
        if (thrown instanceof LinkageError) return "cannot be run: " + thrown;
        if (JdkObjects.namesLambda(thrown.getMessage())) return "threw " + thrown.getClass().getName();
        // A copy has no screen, and its components have none of their own fields.
        StackTraceElement[] calls = thrown.getStackTrace();
        boolean isOfScreen = calls.length > 0 && calls[0].getClassName().matches("(java\\.awt|javax\\.swing)\\..*")
            && (thrown instanceof NullPointerException || thrown instanceof UnsupportedOperationException);
        return isOfScreen ? "needs the insides of a window, which are not recorded" : "threw " + thrown;
    }

    /** A method without a result gives what it prints. */
    private static Object invoke(String[] call) throws ReflectiveOperationException {
        Object target = state.valueOf(call[3]);
        Object[] values = Arrays.stream(call).skip(4).map(state::valueOf).toArray();
        reads(target);
        for (Object value : values) reads(value);
        Method method = methodOf(call[1].equals("-") ? target.getClass() : state.classOf(call[1]), call[2], values);
        if (target != null) calls(target, method.getName());
        Object result = method.invoke(target, values);
        return method.getReturnType() == void.class ? printed.toString(StandardCharsets.UTF_8) : result;
    }

    /** javac has chosen among a watch's overloads, so here the first method that fits is the one. */
    private static Method methodOf(Class<?> start, String name, Object[] values) throws NoSuchMethodException {
        List<Method> methods = new ArrayList<>();
        for (Class<?> type = start; type != null; type = type.getSuperclass()) Collections.addAll(methods, type.getDeclaredMethods());
        Collections.addAll(methods, start.getMethods());
        for (Method method : methods) {
            Class<?>[] types = method.getParameterTypes();
            boolean fits = method.getName().equals(name) && types.length == values.length;
            for (int i = 0; fits && i < types.length; i++) {
                fits = types[i].isPrimitive() || values[i] == null || types[i].isInstance(values[i]);
            }
            if (fits && method.trySetAccessible()) return method;
        }
        throw new NoSuchMethodException(name);
    }

    // The probes that for-copying.ts puts into the program's classes.

    /** Called after each read of a field. */
    public static void reads(Object value) {
        if (value instanceof Unknown unknown) throw unknown.refuse();
    }

    /** Called before a read of a field that the program does not declare. Of the JDK's, only the public ones are recorded. */
    public static void readsForeign(Object holder, String name) {
        if (holder == null) return;
        for (Field field : Memory.fieldsOf(holder.getClass()).values()) {
            Class<?> owner = field.getDeclaringClass();
            boolean isUnrecorded = field.getName().equals(name) && Modifier.isProtected(field.getModifiers()) && Shape.isOfJdk(owner);
            if (isUnrecorded && isCopy(holder)) throw refuse("needs the field " + name + " of a " + owner.getName() + ", which is not recorded");
        }
    }

    /** Called before a question about an object's class, which the copy of a lambda would answer for itself. */
    public static void needsClass(Object object) {
        if (JdkObjects.isLambda(object)) throw refuse(NEEDS_LAMBDA_CLASS);
    }

    /** Called before such a question where the object is not at hand, as with `Object::getClass`. */
    public static void needsAnyClass() {
        if (state != null) for (State.Node node : state.nodes) needsClass(node.copy);
    }

    /** Called before a question for an identity hash. What this JVM shares with a copy keeps its own. */
    public static void needsHash(Object object) {
        boolean isShared = object instanceof Class || object instanceof Enum && Shape.isOfJdk(object.getClass())
            || object != null && Log.isPlain(object) && !isCopy(object);
        if (isShared) throw refuse("needs the identity hash of a literal, a class or a constant of the JDK, which a copy cannot have");
    }

    private static boolean isCopy(Object object) {
        return state == null || state.isCopy(object);
    }

    /** Called before a call that may lead to the JDK, whose fields in a subclass of `JPanel`, say, are not recorded. */
    public static void calls(Object receiver, String method) {
        if (method.equals("getClass")) needsClass(receiver);
        if (receiver == Serializable.class) needsAnyClass();
        if (method.equals("hashCode") && !Log.isPlain(receiver)) needsHash(receiver);
        Class<?> base = receiver == null ? null : ProgramLoader.unrecordedBase(receiver, method);
        if (base != null) throw refuse("needs the fields of a " + base.getName() + ", which are not recorded");
    }

    /** Called before `==` on two objects. The entry that a variable holds is copied apart from its map. */
    public static void compares(Object one, Object other) {
        if (one != other && one instanceof Map.Entry && other instanceof Map.Entry && Shape.isOfJdk(one.getClass()) && one.equals(other)) {
            throw refuse("compares two equal entries, and it is not recorded whether they are one");
        }
        // A lambda that captures nothing is made only once, but in the run and in this JVM apart.
        if (JdkObjects.isLambda(one) && JdkObjects.isLambda(other) && one instanceof Proxy != other instanceof Proxy) {
            throw refuse("compares a lambda of the run with a new one, and it is not recorded whether they are one");
        }
    }

    /** Called in place of a question to the world outside, whose answer at that step is gone. */
    public static void uses(String what) {
        throw refuse("uses " + what + ", which a recording does not hold");
    }

    static Refusal refuse(String reason) {
        return refusal = new Refusal(reason);
    }
}
