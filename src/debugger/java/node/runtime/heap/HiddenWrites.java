package boardglass.runtime;

import java.util.BitSet;

/**
 * Finds the lines at which an object of the JDK writes another, as a Formatter writes its StringBuilder.
 * All objects are compared after the first runs of a line that calls such an object, and after
 * every run of a line that has been caught. After the other runs, only those are compared that a
 * library may have kept. What is too costly here is left to the audits.
 */
final class HiddenWrites {
    /** How many cells may be compared, at first and with each further step. */
    private static final int FIRST_CELLS = 3_000_000, CELLS_PER_STEP = 20;

    private final Heap heap;
    private final BitSet triedOnce = new BitSet(), triedTwice = new BitSet(), caught = new BitSet();
    private long cellsOfAll, cellsOfEntrusted;

    HiddenWrites(Heap heap) {
        this.heap = heap;
    }

    /** Called once the announced writes are logged. A change may also be another thread's, unless there is none. */
    void searchAfter(int site, boolean isOnlyThread) {
        long affordable = FIRST_CELLS + (long) CELLS_PER_STEP * heap.step;
        if ((!triedTwice.get(site) || caught.get(site)) && cellsOfAll < affordable) {
            (triedOnce.get(site) ? triedTwice : triedOnce).set(site);
            cellsOfAll += heap.liveCells();
            if (heap.findChanges() && isOnlyThread) caught.set(site);
        } else if (cellsOfEntrusted < affordable) {
            cellsOfEntrusted += heap.checkEntrusted();
        }
    }
}
