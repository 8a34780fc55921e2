package boardglass.runtime;

import boardglass.runtime.Log.Event;
import java.io.PrintStream;

/** Logs the exceptions that end a thread or fail a test. */
final class Failures implements Thread.UncaughtExceptionHandler {
    private final Log log;
    private final Heap heap;
    private final Threads threads;
    /** System.err as it was before the recorder took it over, so what goes here is not logged. */
    private final PrintStream terminal = System.err;
    private boolean hasFailed;

    Failures(Log log, Heap heap, Threads threads) {
        this.log = log;
        this.heap = heap;
        this.threads = threads;
    }

    /** The first failure is the recording's ending, so if it has a step it need not be in the output too. */
    @Override public void uncaughtException(Thread thread, Throwable error) {
        boolean hasStep;
        PrintStream stream;
        synchronized (log) {
            hasStep = heap.find(error) != null || heap.step == 0 || Thread.currentThread().getName().equals("main");
            stream = hasStep && !hasFailed ? terminal : System.err;
        }
        stream.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
        withoutSteps(() -> error.printStackTrace(stream));
        add(error, hasStep ? "" : " (in code without steps, and not at this line; the output says where)");
    }

    void add(Throwable error) {
        add(error, "");
    }

    private void add(Throwable error, String remark) {
        withoutSteps(() -> {
            String message = withCause(error) + remark;
            synchronized (log) {
                if (threads.current() == null) return;
                hasFailed = true;
                log.event(Event.FAIL).text(message);
                heap.write(originOf(error));
            }
        });
    }

    /** An initialiser has failed where its cause was thrown, and a test has timed out where it was interrupted. */
    private Throwable originOf(Throwable error) {
        if (error instanceof ExceptionInInitializerError && heap.find(error.getCause()) != null) return error.getCause();
        if (heap.find(error) == null) for (Throwable each : error.getSuppressed()) if (heap.find(each) != null) return each;
        return error;
    }

    /** An error such as ExceptionInInitializerError says nothing without its cause. */
    private static String withCause(Throwable error) {
        Throwable cause = error.getCause();
        boolean isNews = cause != null && !String.valueOf(error).contains(String.valueOf(cause));
        return error + (isNews ? ", caused by " + cause : "");
    }

    private void withoutSteps(Runnable work) {
        CallStack stack = threads.own();
        boolean wasMuted = stack.isMuted;
        stack.isMuted = true;
        try {
            work.run();
        } finally {
            stack.isMuted = wasMuted;
        }
    }
}
