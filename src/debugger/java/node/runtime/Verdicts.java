package boardglass.runtime;

/** Logs how the tests go, for verdicts.ts. The classes in junit/ listen to each version of JUnit. */
final class Verdicts {
    /** A test with rows becomes a GROUP once they are known. */
    enum State { WAITING, GROUP, RUNNING, PASSED, FAILED, SKIPPED, TIMED_OUT }

    private static volatile boolean hasTests, hasFailed, hasTimedOut;

    static void report(String id, String name, State state) {
        hasTests = true;
        Recorder.test(state.ordinal(), id, name);
    }

    /** Takes the expected and the actual value too, if an assertion has compared two. */
    static void fail(String id, String name, Throwable error, String... compared) {
        hasTests = hasFailed = true;
        Recorder.failures.add(error);
        boolean isTimeout = error.getClass().getName().matches("(org|java)\\..*")
            && String.valueOf(error.getMessage()).matches("(?s).*(timed out after|exceeded timeout of) \\d.*");
        hasTimedOut |= isTimeout;
        if (compared.length == 0) Recorder.test((isTimeout ? State.TIMED_OUT : State.FAILED).ordinal(), id, name);
        else Recorder.test(State.FAILED.ordinal(), id, name, compared[0], compared[1]);
    }

    /** Such as GameTest#enters, or with no method GameTest. */
    static String nameOf(String className, String method) {
        String simple = className.substring(className.lastIndexOf('.') + 1).replace('$', '.');
        return method == null ? simple : simple + "#" + method;
    }

    /** Ends the JVM, whatever threads the tests have left. */
    static void exit() {
        if (!hasTests) Recorder.failures.add(new IllegalStateException("JUnit found no test. Is it private, static or without @Test?"));
        System.exit(hasTimedOut ? Recorder.HINDERED : hasTests && !hasFailed ? 0 : 1);
    }
}
