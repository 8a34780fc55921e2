package boardglass.runtime;

import boardglass.runtime.Loan.Place;
import boardglass.runtime.Loan.Reach;
import boardglass.runtime.Log.Event;
import java.util.*;

/**
 * What the probes in an instrumented class call. All threads share one log, and its lock puts their
 * steps into one order. The program's own code runs outside that lock, so its races are real.
 */
public final class Recorder {
    private enum Ending { EXIT, STEPS, DEPTH, BYTES, OBJECTS, PRINTS, PRINTED_BYTES }

    private static final int MAX_STEPS = limit("steps"), MAX_DEPTH = limit("depth"), MAX_BYTES = limit("bytes"),
        MAX_OBJECTS = limit("objects"), MAX_PRINTS = limit("prints"), MAX_PRINTED_BYTES = limit("printedBytes");
    /** The exit status of a run that might have gone on, or gone otherwise, without probes. program.ts knows it. */
    static final int HINDERED = 75;
    private static final int THROW = 0, RESULT = 0, THOROUGH_VISITS = 3;
    private static final Place[] PLACES = Place.values();

    private static final Log log = new Log(System.getProperty("boardglass.log"));
    private static final Heap heap = new Heap(log);
    private static final Threads threads = new Threads(log, heap);
    static final Failures failures = new Failures(log, heap, threads);
    private static final Set<Class<?>> writingReferences = new HashSet<>();

    private static int prints, printedBytes;
    /** How often each site has been reached, up to `THOROUGH_VISITS`. */
    private static byte[] visits = new byte[1024];

    static {
        System.setOut(Output.to(Output.OUT));
        System.setErr(Output.to(Output.ERR));
        System.setIn(Boolean.getBoolean("boardglass.asks") ? new Keyboard() : new Input());
        Thread.setDefaultUncaughtExceptionHandler(failures);
        // A lambda would add to the time that every run takes to start.
        Runtime.getRuntime().addShutdownHook(new Thread("boardglass") {
            @Override public void run() {
                end(Ending.EXIT);
            }
        });
    }

    private static int limit(String name) {
        return Integer.getInteger("boardglass.".concat(name));
    }

    public static void enter(String className, int method) {
        synchronized (log) {
            CallStack stack = threads.current();
            if (stack == null || stack.isMuted) return;
            if (stack.depth == MAX_DEPTH) stop(Ending.DEPTH);
            threads.update(false);
            stack.push(method);
            log.event(Event.ENTER);
            heap.staticsOf(className);
        }
    }

    public static void step(int site, int method) {
        synchronized (log) {
            CallStack stack = stackIn(method);
            if (stack == null) return;
            threads.update(isRarelyReached(site));
            if (heap.isAuditDue()) threads.audit();
            if (heap.step >= MAX_STEPS) stop(Ending.STEPS);
            if (log.saved > MAX_BYTES) stop(Ending.BYTES);
            if (heap.objects > MAX_OBJECTS) stop(Ending.OBJECTS);
            log.step(site);
            stack.reach(site);
            heap.addStep();
        }
    }

    /** A reader is likely to stop at a line that is rarely reached, such as the one after a loop. */
    private static boolean isRarelyReached(int site) {
        if (site >= visits.length) visits = Arrays.copyOf(visits, 2 * site);
        if (visits[site] == THOROUGH_VISITS) return false;
        visits[site]++;
        return true;
    }

    /** A variable of a class's or an array's type is set. */
    public static void store(Object value, int variable, int method) {
        synchronized (log) {
            CallStack stack = stackIn(method);
            if (stack == null) return;
            stack.hold(variable, value);
            log.event(Event.STORE).number(variable + 1);
            heap.write(value);
            // A library has called back, as a collector does for its collection.
            if (variable == RESULT && stack.hasLoanFrom(stack.depth - 1)) heap.entrust(value);
        }
    }

    public static void storePrimitive(Object value, int variable, int method) {
        synchronized (log) {
            if (stackIn(method) != null) log.event(Event.STORE).number(variable + 1).plain(value);
        }
    }

    public static void leave(int method) {
        synchronized (log) {
            CallStack stack = stackIn(method);
            if (stack != null) pop(stack);
        }
    }

    /** An exception has reached a catch or finally block. */
    public static void caught(Throwable error, int method) {
        synchronized (log) {
            CallStack stack = stackIn(method);
            if (stack == null) return;
            if (error != stack.unwinding) {
                store(error, RESULT, method);
                step(THROW, method);
            }
            stack.unwinding = null;
        }
    }

    /** An exception ends a method. */
    public static void unwind(Throwable error, int method) {
        synchronized (log) {
            caught(error, method);
            CallStack stack = stackIn(method);
            if (stack == null) return;
            stack.unwinding = error;
            pop(stack);
        }
    }

    /** The current thread's stack, if it takes steps and a method's own code is running in it. */
    private static CallStack stackIn(int method) {
        CallStack stack = threads.current();
        if (stack == null || stack.isMuted) return null;
        // No handler can surround super(…), so a constructor that failed in it is still on the stack.
        while (stack.depth > 0 && stack.method() != method) pop(stack);
        // A library method that has thrown has not told of its end.
        while (stack.hasLoanFrom(stack.depth)) threads.endLoan();
        return stack.depth > 0 ? stack : null;
    }

    private static void pop(CallStack stack) {
        stack.pop();
        log.event(Event.LEAVE);
    }

    /** Called just before an array's element is written, or with a negative index a field. */
    public static void writes(Object object, int index) {
        synchronized (log) {
            Shadow shadow = heap.find(object);
            if (shadow != null && threads.current() != null) threads.announce(shadow, index);
        }
    }

    /** Called after writes that no probe could announce. */
    public static void wroteAnything() {
        synchronized (log) {
            CallStack stack = threads.current();
            if (stack == null) return;
            stack.loans.add(new Loan(stack.depth, Reach.ALL));
            threads.endLoan();
        }
    }

    public static void writesStatic(String className) {
        synchronized (log) {
            if (threads.current() != null) threads.announce(heap.staticsOf(className), -1);
        }
    }

    /** Called after the program has set the default locale or time zone. */
    public static void wroteDefaults() {
        Defaults.note();
        writesStatic(Defaults.class.getName());
    }

    /** Called before an object is handed to a library method that may write it, with that method's first argument. */
    public static void lend(Object object, Object argument, int place) {
        synchronized (log) {
            CallStack stack = threads.current();
            if (stack == null) return;
            boolean isHarmless = Log.isPlain(object)
                || PLACES[place] == Place.LOOKUP && !(object instanceof LinkedHashMap && (boolean) Jdk.get(object, "accessOrder"));
            if (isHarmless) {
                stack.loans.add(new Loan(stack.depth, Reach.NONE));
            } else if (object instanceof Iterator && !(object instanceof Scanner)) {
                // An iterator is most often an inner class of its collection.
                Object collection = Jdk.get(object, "this$0");
                Shadow owner = heap.find(collection);
                if (owner != null && owner.shape.isContainer) threads.lend(owner, Reach.NONE, Place.ANYWHERE, null);
                else stack.loans.add(new Loan(stack.depth, collection instanceof Map ? Reach.MAPS_AND_SETS : Reach.ALL));
            } else if (object instanceof Map.Entry) {
                threads.lend(heap.find(object), Reach.MAPS_AND_SETS, Place.ANYWHERE, null);
            } else if (object instanceof java.lang.reflect.Field || writingReferences.contains(object.getClass())) {
                stack.loans.add(new Loan(stack.depth, Reach.ALL));
            } else {
                // A view tells of a write to what is behind it only if we know what it held before.
                Shape shape = Shape.of(object);
                Shadow shadow = shape.isView ? heap.adopt(object) : heap.find(object);
                if (shape.isView) threads.update(false);
                if (shape.isBlank()) stack.loans.add(new Loan(stack.depth, shape.kind == Shape.Kind.OPAQUE ? Reach.UNKNOWN : Reach.NONE));
                else if (shadow == null) stack.loans.add(new Loan(stack.depth, Reach.NONE));
                else threads.lend(shadow, Reach.NONE, PLACES[place], argument);
            }
        }
    }

    /** Called before an object is handed to a library method that may keep it. */
    public static void entrust(Object object) {
        synchronized (log) {
            if (threads.current() != null) heap.entrust(object);
        }
    }

    /** Called when that library method has returned, with the number of objects that it was lent. */
    public static void returned(int count) {
        synchronized (log) {
            CallStack stack = threads.current();
            for (; stack != null && count > 0 && !stack.loans.isEmpty(); count--) threads.endLoan();
        }
    }

    /** Notes a method reference such as list::add, which writes without running the program's code. */
    public static void mayWrite(Object reference) {
        synchronized (log) {
            writingReferences.add(reference.getClass());
        }
    }

    /** Logs how a test is doing, for `Verdicts`. */
    static void test(int state, String... texts) {
        synchronized (log) {
            if (threads.current() == null) return;
            log.event(Event.TEST).number(state).number(texts.length);
            for (String text : texts) log.text(text);
            // A run without probes may be killed.
            log.save();
        }
    }

    private static void stop(Ending ending) {
        end(ending);
        Runtime.getRuntime().halt(ending == Ending.PRINTS || ending == Ending.PRINTED_BYTES ? 1 : HINDERED);
    }

    private static void end(Ending ending) {
        synchronized (log) {
            if (threads.current() == null) return;
            threads.update(true);
            threads.audit();
            log.literals();
            log.event(Event.END).number(ending.ordinal()).save();
            threads.isPaused = true;
        }
    }

    static void printed(int channel, byte[] bytes) {
        synchronized (log) {
            CallStack stack = threads.current();
            if (stack == null) return;
            if (++prints > MAX_PRINTS) stop(Ending.PRINTS);
            if ((printedBytes += bytes.length) > MAX_PRINTED_BYTES) stop(Ending.PRINTED_BYTES);
            stack.noteWrite(null);
            log.event(Event.PRINT).number(channel).number(bytes.length);
            for (byte each : bytes) log.number(each & 255);
        }
    }
}
