package boardglass.runtime;

import java.util.*;

/** The threads that run the program's code. Before any of them takes a step, the writes of all are logged. */
final class Threads {
    private static final int FEW_WRITES = 100;

    private final Log log;
    private final Heap heap;
    private final HiddenWrites hiddenWrites;
    private final ThreadLocal<CallStack> stacks = new ThreadLocal<>();
    /** Those that are in the program's code, or have writes that are not logged yet. */
    private final List<CallStack> active = new ArrayList<>();
    private CallStack current;
    private int writesSinceUpdate;
    /** Probes do nothing after the end, nor while reading an object runs some of the program's code. */
    boolean isPaused;

    Threads(Log log, Heap heap) {
        this.log = log;
        this.heap = heap;
        hiddenWrites = new HiddenWrites(heap);
    }

    /** The stack of the calling thread. Only this method needs no lock. */
    CallStack own() {
        if (stacks.get() == null) stacks.set(new CallStack());
        return stacks.get();
    }

    /** Gives the log to the calling thread, and returns its stack. Null if nothing is to be logged. */
    CallStack current() {
        if (isPaused) return null;
        if (current == null || current.thread != Thread.currentThread()) {
            log.thread = current = own();
            if (!current.isActive) active.add(current);
            current.isActive = true;
        }
        return current;
    }

    /** The current thread is about to write a field or an element, so it has made its previous write. */
    void announce(Shadow shadow, int index) {
        current.noteWrite(shadow);
        if (current.writing != null) {
            // Code without steps may write an element many times over, of which only the last is wanted.
            if (current.writingAt >= 0 && ++writesSinceUpdate < FEW_WRITES) heap.check(current.writing, current.writingAt);
            else suspect(current.writing);
        }
        current.writing = shadow;
        current.writingAt = index;
    }

    private void suspect(Shadow shadow) {
        if (!shadow.isSuspect) current.suspects.add(shadow);
        shadow.isSuspect = true;
    }

    void lend(Shadow shadow, Loan.Reach reach, Loan.Place place, Object argument) {
        current.noteWrite(shadow);
        current.loans.add(new Loan(shadow, reach, place, argument, current.depth, heap.objects));
    }

    /** The library method that the current thread has called last is over. */
    void endLoan() {
        Loan loan = current.loans.remove(current.loans.size() - 1);
        heap.suspect(loan.reach);
        if (loan.reach == Loan.Reach.UNKNOWN) current.doubtfulSite = current.site();
        if (loan.shadow == null) return;
        loan.shadow.loans--;
        isPaused = true;
        if (++writesSinceUpdate >= FEW_WRITES || !loan.settle(heap, active.size() == 1)) suspect(loan.shadow);
        isPaused = false;
    }

    /** Logs all that has changed. Each change is put down to the thread that made it. */
    void update(boolean isThorough) {
        isPaused = true;
        writesSinceUpdate = 0;
        for (int i = active.size() - 1; i >= 0; i--) {
            CallStack stack = log.thread = active.get(i);
            logWritesOf(stack);
            if (stack != current && stack.depth == 0 && isAtRest(stack)) active.remove(i).isActive = false;
        }
        log.thread = current;
        if (isThorough) heap.updateThoroughly();
        else heap.update();
        if (current.doubtfulSite != 0) hiddenWrites.searchAfter(current.doubtfulSite, active.size() == 1);
        current.doubtfulSite = 0;
        isPaused = false;
    }

    private void logWritesOf(CallStack stack) {
        if (stack.writing != null) {
            boolean isMade = stack == current || !stack.thread.isAlive();
            if (stack.writingAt < 0) heap.check(stack.writing);
            else heap.check(stack.writing, stack.writingAt);
            if (isMade) stack.writing = null;
        }
        for (int i = 0; i < stack.suspects.size(); i++) {
            stack.suspects.get(i).isSuspect = false;
            heap.check(stack.suspects.get(i));
        }
        stack.suspects.clear();
        for (int i = 0; i < stack.loans.size(); i++) {
            Loan loan = stack.loans.get(i);
            // A library method writes nothing while it waits for its callback, so the callback's entry has seen all.
            if (loan.depth < stack.depth && active.size() == 1) continue;
            heap.suspect(loan.reach);
            if (loan.shadow != null && !(isInsideLoan(stack) && loan.isUntouched())) heap.check(loan.shadow);
        }
    }

    /** Whether a thread is surely still in its library method. Otherwise it may have replaced an item already. */
    private boolean isInsideLoan(CallStack stack) {
        Thread.State state = stack == current ? Thread.State.WAITING : stack.thread.getState();
        return state == Thread.State.WAITING || state == Thread.State.TIMED_WAITING;
    }

    private static boolean isAtRest(CallStack stack) {
        return stack.writing == null && (stack.loans.isEmpty() || !stack.thread.isAlive());
    }

    void audit() {
        List<Object> roots = new ArrayList<>();
        Set<Shadow> beingWritten = new HashSet<>();
        for (CallStack stack : active) {
            roots.addAll(stack.variables());
            if (stack.writing != null) beingWritten.add(stack.writing);
            for (Loan loan : stack.loans) {
                if (loan.shadow != null) beingWritten.add(loan.shadow);
                if (loan.reach.compareTo(Loan.Reach.UNKNOWN) > 0) beingWritten.add(null);
            }
        }
        isPaused = true;
        heap.audit(roots, beingWritten);
        isPaused = false;
    }
}
