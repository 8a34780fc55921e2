package boardglass.runtime;

import java.util.*;

/** The calls that are under way in one thread, and the writes of that thread which are not logged yet. */
final class CallStack {
    final Thread thread = Thread.currentThread();
    /** Its number in the log. */
    int number = -1;
    int depth;
    /** Whether the recorder itself is calling the program, which then takes no steps. */
    boolean isMuted;
    /** Whether it is among the active threads. */
    boolean isActive;
    Throwable unwinding;

    /** One for each object that the running library methods were lent. */
    final List<Loan> loans = new ArrayList<>();
    /** The objects that it has written since its last step. */
    final List<Shadow> suspects = new ArrayList<>();
    /** The write that it has announced last, and may not have made yet. A field has a negative index. */
    Shadow writing;
    int writingAt;

    /** The site from which it has called an object of unknown reach since its last step, or 0. */
    int doubtfulSite;

    /** Each frame's method, and the site of its latest step. */
    private int[] methods = new int[16], sites = new int[16];
    /** The objects in the variables of all frames, and where each frame's begin. */
    private Object[] variables = new Object[64];
    private int[] bases = new int[16];
    private int top;

    int method() {
        return methods[depth - 1];
    }

    int site() {
        return depth == 0 ? 0 : sites[depth - 1];
    }

    void reach(int site) {
        sites[depth - 1] = site;
    }

    void push(int method) {
        if (depth == methods.length) {
            methods = Arrays.copyOf(methods, 2 * depth);
            sites = Arrays.copyOf(sites, 2 * depth);
            bases = Arrays.copyOf(bases, 2 * depth);
        }
        methods[depth] = method;
        sites[depth] = 0;
        bases[depth++] = top;
    }

    void pop() {
        for (int base = bases[--depth]; top > base; ) variables[--top] = null;
    }

    void hold(int variable, Object value) {
        int index = bases[depth - 1] + variable;
        if (index >= variables.length) variables = Arrays.copyOf(variables, 2 * index);
        variables[index] = value;
        top = Math.max(top, index + 1);
    }

    List<Object> variables() {
        return Arrays.asList(variables).subList(0, top);
    }

    /** Whether the latest loan was made at some depth, or deeper. */
    boolean hasLoanFrom(int depth) {
        return !loans.isEmpty() && loans.get(loans.size() - 1).depth >= depth;
    }

    void noteWrite(Shadow written) {
        for (int i = 0; i < loans.size(); i++) loans.get(i).noteWrite(written);
    }
}
