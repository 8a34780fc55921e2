package boardglass.runtime;

import java.util.BitSet;

/**
 * Finds the lines at which an object of the JDK writes another, as a Formatter writes its StringBuilder.
 * All objects are compared after the first runs of a line that calls such an object, and after
 * every run of a line that has been caught. What is missed here is left to the audits.
 */
final class HiddenWrites {
    /** How many cells may be compared, at first and with each further step. */
    private static final int FIRST_CELLS = 3_000_000, CELLS_PER_STEP = 20;

    private final Heap heap;
    private final BitSet triedOnce = new BitSet(), triedTwice = new BitSet(), caught = new BitSet();
    private long comparedCells;

    HiddenWrites(Heap heap) {
        this.heap = heap;
    }

    /** Called once the announced writes are logged. A change may also be another thread's, unless there is none. */
    void lookAfter(int site, boolean isOnlyThread) {
        boolean isAffordable = comparedCells < FIRST_CELLS + (long) CELLS_PER_STEP * heap.step;
        if (triedTwice.get(site) && !caught.get(site) || !isAffordable) return;
        (triedOnce.get(site) ? triedTwice : triedOnce).set(site);
        comparedCells += heap.liveCells();
        if (heap.findChanges() && isOnlyThread) caught.set(site);
    }
}
