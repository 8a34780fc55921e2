package boardglass.runtime;

import static org.junit.platform.engine.discovery.DiscoverySelectors.*;

import boardglass.runtime.Verdicts.State;
import java.util.regex.*;
import org.junit.platform.engine.*;
import org.junit.platform.engine.support.descriptor.*;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;
import org.opentest4j.AssertionFailedError;

/** Runs tests with JUnit 5 or 6. It is compiled with the program, against the program's own JUnit. */
public final class JUnit5 implements TestExecutionListener {
    /** How a test's id ends if it is a row of a parameterized, repeated or dynamic test. */
    private static final Pattern ROW = Pattern.compile(":#(\\d+)]$");

    private final String className;
    private TestPlan plan;

    private JUnit5(String className) {
        this.className = className;
    }

    /** Takes a class, and optionally a method with its parameter types. */
    public static void main(String[] args) throws Exception {
        Class.forName(Recorder.class.getName());
        DiscoverySelector tests = args.length > 1 ? selectMethod(args[0] + "#" + args[1]) : selectClass(args[0]);
        LauncherDiscoveryRequest request = LauncherDiscoveryRequestBuilder.request().selectors(tests).build();
        LauncherFactory.create().execute(request, new JUnit5(args[0]));
        Verdicts.exit();
    }

    @Override public void testPlanExecutionStarted(TestPlan plan) {
        this.plan = plan;
        for (TestIdentifier root : plan.getRoots()) {
            for (TestIdentifier test : plan.getDescendants(root)) {
                if (sourceOf(test) instanceof MethodSource) report(test, State.WAITING);
            }
        }
    }

    @Override public void dynamicTestRegistered(TestIdentifier row) {
        report(plan.getParent(row).get(), State.GROUP);
        report(row, State.WAITING);
    }

    @Override public void executionStarted(TestIdentifier test) {
        if (test.isTest()) report(test, State.RUNNING);
    }

    @Override public void executionSkipped(TestIdentifier test, String reason) {
        if (test.isTest()) report(test, State.SKIPPED);
    }

    @Override public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            Throwable error = result.getThrowable().orElseGet(AssertionError::new);
            Verdicts.fail(test.getUniqueId(), nameOf(test), error, comparedIn(error));
        } else if (test.isTest()) {
            report(test, result.getStatus() == TestExecutionResult.Status.ABORTED ? State.SKIPPED : State.PASSED);
        }
    }

    private static String[] comparedIn(Throwable error) {
        return error instanceof AssertionFailedError failed && failed.isExpectedDefined() && failed.isActualDefined()
            ? new String[] {failed.getExpected().getStringRepresentation(), failed.getActual().getStringRepresentation()}
            : new String[0];
    }

    private void report(TestIdentifier test, State state) {
        Verdicts.report(test.getUniqueId(), nameOf(test), state);
    }

    private String nameOf(TestIdentifier test) {
        String name = Verdicts.nameOf(className, null), rows = "";
        for (TestIdentifier each = test; each != null; each = plan.getParent(each).orElse(null)) {
            Matcher row = ROW.matcher(each.getUniqueId());
            if (row.find()) rows = "[" + row.group(1) + ": " + each.getDisplayName().replaceFirst("^\\[\\d+] ", "") + "]" + rows;
            else if (sourceOf(each) instanceof MethodSource method) name = Verdicts.nameOf(method.getClassName(), method.getMethodName());
            else if (each == test && sourceOf(each) instanceof ClassSource type) name = Verdicts.nameOf(type.getClassName(), null);
        }
        return name + rows;
    }

    private static TestSource sourceOf(TestIdentifier test) {
        return test.getSource().orElse(null);
    }
}
