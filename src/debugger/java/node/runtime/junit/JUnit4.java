package boardglass.runtime;

import boardglass.runtime.Verdicts.State;
import java.util.regex.Pattern;
import org.junit.ComparisonFailure;
import org.junit.runner.*;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.*;

/** Runs tests with JUnit 4. It is compiled with the program, against the program's own JUnit. */
public final class JUnit4 extends RunListener {
    /** Takes a class, and optionally a method with its parameter types. */
    public static void main(String[] args) throws Exception {
        Class.forName(Recorder.class.getName());
        Request request = Request.aClass(Class.forName(args[0], false, JUnit4.class.getClassLoader()));
        JUnitCore core = new JUnitCore();
        core.addListener(new JUnit4());
        core.run(args.length > 1 ? request.filterWith(rowsOf(args[1].split("\\(")[0])) : request);
        Verdicts.exit();
    }

    /** JUnit's own filter for a method would miss its rows, such as rolls[0]. */
    private static Filter rowsOf(String method) {
        Pattern names = Pattern.compile(Pattern.quote(method) + "([\\[( ].*)?", Pattern.DOTALL);
        return new Filter() {
            @Override public boolean shouldRun(Description test) {
                if (test.isSuite()) return test.getChildren().stream().anyMatch(this::shouldRun);
                return test.getMethodName() == null || names.matcher(test.getMethodName()).matches();
            }

            @Override public String describe() {
                return method;
            }
        };
    }

    @Override public void testRunStarted(Description test) {
        if (test.isTest() && test.getMethodName() != null) report(test, State.WAITING);
        for (Description child : test.getChildren()) testRunStarted(child);
    }

    @Override public void testStarted(Description test) {
        report(test, State.RUNNING);
    }

    /** This follows a failure too, but the first verdict stands. */
    @Override public void testFinished(Description test) {
        report(test, State.PASSED);
    }

    @Override public void testIgnored(Description test) {
        report(test, State.SKIPPED);
    }

    @Override public void testAssumptionFailure(Failure failure) {
        if (failure.getDescription().isTest()) report(failure.getDescription(), State.SKIPPED);
    }

    @Override public void testFailure(Failure failure) {
        Description test = failure.getDescription();
        String[] compared = failure.getException() instanceof ComparisonFailure texts
            ? new String[] {String.valueOf(texts.getExpected()), String.valueOf(texts.getActual())}
            : new String[0];
        Verdicts.fail(test.getDisplayName(), nameOf(test), failure.getException(), compared);
    }

    private static void report(Description test, State state) {
        Verdicts.report(test.getDisplayName(), nameOf(test), state);
    }

    private static String nameOf(Description test) {
        return Verdicts.nameOf(test.getClassName(), test.getMethodName());
    }
}
