package boardglass.runtime;

import boardglass.runtime.Heap.Shadow;
import boardglass.runtime.Heap.Suspect;
import boardglass.runtime.Log.Event;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/**
 * What the probes in an instrumented class call. One thread is recorded at a time: the first to enter
 * the program's code, until it has left that code again.
 */
public final class Recorder {
    private enum Ending { EXIT, STEPS, DEPTH, BYTES }

    private static final class Frame {
        final int method;
        final List<Object> variables = new ArrayList<>();
        /** What a library method that this frame is calling may write. */
        final List<Suspect> lent = new ArrayList<>(0);

        Frame(int method) {
            this.method = method;
        }
    }

    private static final int MAX_STEPS = Integer.getInteger("boardglass.steps");
    private static final int MAX_DEPTH = Integer.getInteger("boardglass.depth");
    private static final int MAX_BYTES = Integer.getInteger("boardglass.bytes");
    private static final int THROW = 0, RESULT = 0, STEPS_PER_AUDIT = 2000, WAIT_MILLISECONDS = 1000;

    private static final Log log = new Log(System.getProperty("boardglass.log"));
    private static final Heap heap = new Heap(log);
    private static final Deque<Frame> stack = new ArrayDeque<>(), lenders = new ArrayDeque<>();
    private static final Random seeds = new Random(Long.getLong("boardglass.seed", 0));
    private static final Set<Class<?>> writingReferences = ConcurrentHashMap.newKeySet();

    private static final AtomicReference<Thread> owner = new AtomicReference<>();
    private static final ThreadLocal<int[]> unrecordedDepth = ThreadLocal.withInitial(() -> new int[1]);
    /** What any thread has to log, until the recorded one gets to it. */
    private static final Queue<Runnable> mail = new ConcurrentLinkedQueue<>();
    private static final Set<String> otherThreads = ConcurrentHashMap.newKeySet();
    private static final Set<String> sharedClasses = ConcurrentHashMap.newKeySet();

    /** Reading a wrapper such as unmodifiableList can run the program's code, which is then not recorded. */
    private static boolean isReading;
    private static volatile boolean isOver, hasFailed;
    private static Throwable unwinding;
    private static int nextAudit = STEPS_PER_AUDIT;

    static {
        PrintStream terminal = System.err;
        System.setOut(copying(FileDescriptor.out, 0));
        System.setErr(copying(FileDescriptor.err, 1));
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> {
            // The first failure is the recording's ending, so if it has a step it need not be in the output too.
            boolean hasStep = heap.find(error) != null || !otherThreads.contains(thread.getName());
            PrintStream stream = hasStep && !hasFailed ? terminal : System.err;
            stream.print("Exception in thread \"" + thread.getName() + "\" ");
            withoutSteps(() -> error.printStackTrace(stream));
            fail(error, hasStep ? "" : " (in another thread and not at this line; the output says where)");
        });
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end(Ending.EXIT), "boardglass"));
    }

    private static boolean isRecorded() {
        return owner.get() == Thread.currentThread() && !isReading && !isOver;
    }

    private static boolean isOtherThread() {
        return owner.get() != Thread.currentThread();
    }

    public static void enter(String className, int method) {
        if (isOtherThread()) {
            int[] depth = unrecordedDepth.get();
            if (depth[0] > 0 || !becomeOwner()) {
                String name = Thread.currentThread().getName();
                if (depth[0]++ == 0 && otherThreads.add(name)) mail.add(() -> log.event(Event.THREAD).text(name));
                return;
            }
        }
        synchronized (log) {
            if (!isRecorded()) return;
            if (stack.size() == MAX_DEPTH) stop(Ending.DEPTH);
            update();
            stack.push(new Frame(method));
            log.event(Event.ENTER);
            heap.staticsOf(className);
        }
    }

    /** A main that ends with invokeLater races with Swing's thread, which therefore waits a little, once. */
    private static boolean becomeOwner() {
        Thread thread = Thread.currentThread();
        boolean mayWait = thread.getName().startsWith("AWT-EventQueue") && !otherThreads.contains(thread.getName());
        for (int waited = 0; mayWait && owner.get() != null && waited < WAIT_MILLISECONDS; waited++) {
            LockSupport.parkNanos(1_000_000);
        }
        return owner.compareAndSet(null, thread);
    }

    public static void step(int site, int method) {
        if (isOtherThread()) return;
        synchronized (log) {
            if (!isIn(method)) return;
            update();
            if (heap.step >= nextAudit) audit();
            if (heap.step >= MAX_STEPS) stop(Ending.STEPS);
            if (log.saved > MAX_BYTES) stop(Ending.BYTES);
            log.step(site);
            heap.step++;
        }
    }

    public static void store(Object value, int variable, int method) {
        if (isOtherThread()) return;
        synchronized (log) {
            if (!isIn(method)) return;
            List<Object> variables = stack.peek().variables;
            while (variables.size() <= variable) variables.add(null);
            variables.set(variable, value);
            log.event(Event.STORE).number(variable + 1);
            heap.write(value);
        }
    }

    public static void leave(int method) {
        if (isOtherThread()) unrecordedDepth.get()[0]--;
        else synchronized (log) {
            if (isIn(method)) pop();
            if (stack.isEmpty() && !isReading) owner.set(null);
        }
    }

    /** An exception has reached a catch or finally block. */
    public static void caught(Throwable error, int method) {
        if (!isRecorded()) return;
        if (error != unwinding) {
            store(error, RESULT, method);
            step(THROW, method);
        }
        unwinding = null;
        returned(method);
    }

    /** An exception ends a method. */
    public static void unwind(Throwable error, int method) {
        caught(error, method);
        if (isRecorded()) unwinding = error;
        leave(method);
    }

    /** No handler can surround super(…), so a constructor that failed in it is still on the stack. */
    private static boolean isIn(int method) {
        if (!isRecorded()) return false;
        while (!stack.isEmpty() && stack.peek().method != method) pop();
        return !stack.isEmpty();
    }

    private static void pop() {
        takeBack();
        stack.pop();
        log.event(Event.LEAVE);
    }

    /** Called just before an array's element is written, or with ANYWHERE a field. */
    public static void writes(Object object, int index) {
        Shadow shadow = heap.find(object);
        if (shadow == null) return;
        if (isOtherThread()) heap.shared.add(shadow);
        else synchronized (log) {
            heap.suspect(new Suspect(shadow, index));
        }
    }

    public static void wroteStatic(String className) {
        if (isOtherThread()) {
            if (sharedClasses.add(className)) mail.add(() -> heap.shared.add(heap.staticsOf(className)));
        } else synchronized (log) {
            if (isRecorded()) heap.suspect(new Suspect(heap.staticsOf(className), Heap.ANYWHERE));
        }
    }

    /** Called before an object is handed to a library method that may write it. */
    public static void lend(Object object, int index) {
        if (Log.isPlain(object) || index == Heap.ORDER && !(object instanceof LinkedHashMap)) return;
        if (object instanceof Iterator && !(object instanceof Scanner) || object instanceof Map.Entry
            || object instanceof java.lang.reflect.Field || writingReferences.contains(object.getClass())) {
            lend(Suspect.EVERYTHING);
        } else if (isOtherThread()) {
            writes(object, Heap.ANYWHERE);
        } else synchronized (log) {
            if (!isRecorded()) return;
            // A view tells of a write to what is behind it only if we know what it held before.
            boolean isView = Shape.of(object).isView;
            Shadow shadow = isView ? heap.adopt(object) : heap.find(object);
            if (isView) update();
            if (shadow != null) lend(new Suspect(shadow, index));
        }
    }

    private static void lend(Suspect suspect) {
        if (isOtherThread()) return;
        synchronized (log) {
            if (!isRecorded()) return;
            if (stack.peek().lent.isEmpty()) lenders.push(stack.peek());
            stack.peek().lent.add(suspect);
        }
    }

    /** Called when that library method is over. */
    public static void returned(int method) {
        if (isOtherThread()) return;
        synchronized (log) {
            if (isRecorded() && (method < 0 || isIn(method))) takeBack();
        }
    }

    private static void takeBack() {
        if (lenders.peek() != stack.peek()) return;
        for (Suspect suspect : lenders.pop().lent) heap.suspect(suspect);
        stack.peek().lent.clear();
    }

    /** Notes a method reference such as list::add, which writes without running the program's code. */
    public static void mayWrite(Object reference) {
        writingReferences.add(reference.getClass());
    }

    private static void update() {
        isReading = true;
        for (Runnable letter; (letter = mail.poll()) != null; ) letter.run();
        if (!lenders.isEmpty()) for (Frame frame : lenders) frame.lent.forEach(heap::suspect);
        heap.update();
        isReading = false;
    }

    /** Audits get rarer as the heap grows, so their cost for each step stays the same. */
    private static void audit() {
        List<Object> roots = new ArrayList<>();
        for (Frame frame : stack) roots.addAll(frame.variables);
        isReading = true;
        nextAudit = heap.step + Math.max(STEPS_PER_AUDIT, heap.audit(roots));
        isReading = false;
    }

    static void fail(Throwable error) {
        fail(error, "");
    }

    private static void fail(Throwable error, String remark) {
        hasFailed = true;
        withoutSteps(() -> {
            String message = withCause(error) + remark;
            mail.add(() -> {
                log.event(Event.FAIL).text(message);
                heap.write(error);
            });
        });
    }

    /** An error such as ExceptionInInitializerError says nothing without its cause. */
    private static String withCause(Throwable error) {
        Throwable cause = error.getCause();
        boolean isNews = cause != null && !String.valueOf(error).contains(String.valueOf(cause));
        return error + (isNews ? ", caused by " + cause : "");
    }

    private static void withoutSteps(Runnable work) {
        unrecordedDepth.get()[0]++;
        work.run();
        unrecordedDepth.get()[0]--;
    }

    private static void stop(Ending ending) {
        end(ending);
        Runtime.getRuntime().halt(1);
    }

    private static void end(Ending ending) {
        synchronized (log) {
            if (isOver) return;
            isOver = true;
            update();
            audit();
            log.event(Event.END).number(ending.ordinal()).save();
        }
    }

    private static PrintStream copying(FileDescriptor descriptor, int channel) {
        return new PrintStream(new FileOutputStream(descriptor) {
            @Override public void write(int oneByte) throws IOException {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override public void write(byte[] bytes, int from, int count) throws IOException {
                byte[] copy = Arrays.copyOfRange(bytes, from, from + count);
                mail.add(() -> {
                    log.event(Event.PRINT).number(channel).number(count);
                    for (byte each : copy) log.number(each & 255);
                });
                super.write(bytes, from, count);
            }
        }, true, StandardCharsets.UTF_8);
    }

    // With a seed, these stand in for the JDK's unseeded chance.

    public static long nextSeed() {
        return seeds.nextLong();
    }

    public static double random() {
        return seeds.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, seeds);
    }
}
