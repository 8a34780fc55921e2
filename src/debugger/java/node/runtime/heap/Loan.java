package boardglass.runtime;

import java.util.*;
import java.util.concurrent.*;

/**
 * An object that a library method may write, for as long as that method runs. The method's name says
 * where it writes, so a long collection is compared only there.
 */
final class Loan {
    /** In the order of instrument/library.ts. `ADD` and `TOP` are wherever the collection adds and pushes. */
    enum Place { ANYWHERE, ADD, FRONT, END, TOP, INDEX, KEY, LOOKUP }

    /** Which other objects a method may write through the one that it is lent. `UNKNOWN` is mostly none. */
    enum Reach { NONE, UNKNOWN, MAPS_AND_SETS, ALL }

    /** Up to so many cells it is quicker to compare them all. */
    private static final int SHORT = 48;

    /** Null if the object is not recorded. */
    final Shadow shadow;
    final Reach reach;
    /** The depth of the call stack at which it was made. */
    final int depth;
    private final Place place;
    /** The method's first argument. */
    private final Object argument;
    private final int version, objectsBefore;
    private final boolean isExact;
    private boolean hadEffects;

    Loan(int depth, Reach reach) {
        this(null, reach, Place.ANYWHERE, null, depth, 0);
    }

    Loan(Shadow shadow, Reach reach, Place place, Object argument, int depth, int objectsBefore) {
        this.shadow = shadow;
        this.reach = reach;
        this.place = place;
        this.argument = argument;
        this.depth = depth;
        this.objectsBefore = objectsBefore;
        version = shadow == null ? 0 : ++shadow.version;
        isExact = shadow != null && shadow.loans++ == 0 && place != Place.ANYWHERE && shadow.cells.size() > SHORT
            && shadow.isLive && shadow.isReadable && !shadow.isSuspect && !shadow.isOverdue && !shadow.isWatched
            && shadow.shape.isContainer && !shadow.shape.isView && Shape.isOfJdk(shadow.shape.type);
    }

    /** The program's code that the method has called back writes an object, or with null anything else. */
    void noteWrite(Shadow written) {
        hadEffects |= written == null || written.id < objectsBefore;
    }

    /** Whether the method is one that writes in a single place, and has not done so yet. */
    boolean isUntouched() {
        try {
            return isUndisturbed() && growth() == 0;
        } catch (Jdk.Busy busy) {
            return false;
        }
    }

    /** Logs what the method has done. Tells whether that could be done without comparing all cells. */
    boolean settle(Heap heap, boolean isOnlyThread) {
        try {
            if (!isUndisturbed() || itemCount() + growth() > Shape.MAX_ITEMS) return false;
            heap.compareFields(shadow);
            return compare(heap, isOnlyThread) && growth() == 0;
        } catch (RuntimeException | AssertionError unexpected) {
            return false;
        }
    }

    private boolean isUndisturbed() {
        return isExact && shadow.version == version && !shadow.isSuspect;
    }

    private boolean compare(Heap heap, boolean isOnlyThread) {
        Object object = shadow.object;
        if (!(object instanceof Map || object instanceof Set)) {
            return object instanceof PriorityQueue<?> queue ? compareHeap(heap, queue) : compareSequence(heap);
        }
        Comparator<?> order = object instanceof SortedMap<?, ?> map ? map.comparator()
            : object instanceof SortedSet<?> set ? set.comparator() : null;
        boolean isSorted = object instanceof NavigableMap || object instanceof NavigableSet;
        if (place == Place.FRONT || place == Place.END) {
            if (!isSorted || growth() != -1) return false;
            return replace(heap, place == Place.FRONT ? 0 : itemCount() - 1, 1, List.of());
        }
        // Finding a key runs its hashCode or compareTo again, which is harmless if it has just had no effects.
        boolean mayFind = Log.isPlain(argument) && order == null || !hadEffects && isOnlyThread;
        if (!mayFind || place == Place.TOP || place == Place.INDEX) return false;
        return shadow.table != null ? shadow.table.compareAt(argument) : isSorted && compareSorted(heap, order);
    }

    @SuppressWarnings("unchecked")
    private boolean compareSorted(Heap heap, Comparator<?> comparator) {
        Comparator<Object> order = (Comparator<Object>) (comparator != null ? comparator : Comparator.naturalOrder());
        NavigableMap<Object, ?> map = shadow.object instanceof NavigableMap ? (NavigableMap<Object, ?>) shadow.object : null;
        NavigableSet<Object> keys = map != null ? map.navigableKeySet() : (NavigableSet<Object>) shadow.object;
        int index = 0, growth = growth();
        for (int high = itemCount(); index < high; ) {
            int middle = (index + high) >>> 1;
            if (order.compare(item(middle), argument) < 0) index = middle + 1;
            else high = middle;
        }
        // Keys that have changed since they were put in are out of order, and the tree may have gone another way.
        if ((index > 0 ? item(index - 1) : null) != keys.lower(argument)) return false;
        if (growth == -1) return replace(heap, index, 1, List.of());
        if (growth == 1) return replace(heap, index, 0, map != null ? Arrays.asList(argument, map.get(argument)) : Arrays.asList(argument));
        if (map != null && index < itemCount()) heap.set(shadow, cellOf(index) + 1, map.get(item(index)));
        return true;
    }

    private boolean compareSequence(Heap heap) {
        Object object = shadow.object;
        boolean isQueue = object instanceof Deque || object instanceof LinkedBlockingQueue
            || object instanceof ArrayBlockingQueue || object instanceof ConcurrentLinkedQueue;
        if (!(isQueue || object instanceof List || object instanceof CharSequence)) return false;
        int growth = growth(), count = itemCount();
        int index = switch (place) {
            case FRONT -> 0;
            case TOP -> object instanceof Deque ? 0 : Math.min(count, count + growth);
            case ADD, END -> Math.min(count, count + growth);
            case INDEX -> (int) argument;
            default -> -1;
        };
        if (index < 0) return false;
        if (growth < 0) return replace(heap, index, -growth, List.of());
        if (growth > 0 && isQueue && place != Place.INDEX) return growth == 1 && replace(heap, index, 0, Arrays.asList(argument));
        if (growth > 0) return replace(heap, index, 0, read(index, index + growth));
        if (place == Place.INDEX && index < count) heap.set(shadow, cellOf(index), read(index, index + 1).get(0));
        return true;
    }

    private List<Object> read(int from, int to) {
        if (!(shadow.object instanceof CharSequence)) return new ArrayList<>(((List<?>) Jdk.unwrapped(shadow.object)).subList(from, to));
        List<Object> letters = new ArrayList<>();
        for (char letter : Jdk.substring(shadow.object, from, to).toCharArray()) letters.add(letter);
        return letters;
    }

    /** A binary heap changes along one path: up from a new item, or down from the one that was taken. */
    private boolean compareHeap(Heap heap, PriorityQueue<?> queue) {
        Object[] items = (Object[]) Jdk.get(queue, "queue");
        int growth = growth(), size = queue.size();
        if (place == Place.ADD && growth == 1) {
            replace(heap, size - 1, 0, Arrays.asList(items[size - 1]));
            for (int i = size - 1; i > 0; ) heap.set(shadow, cellOf(i = (i - 1) / 2), items[i]);
            return true;
        }
        if (place != Place.FRONT || growth != -1) return false;
        replace(heap, size, 1, List.of());
        for (int i = 0; i < size; ) {
            heap.set(shadow, cellOf(i), items[i]);
            int left = 2 * i + 1;
            i = left < size && item(left) == items[i] ? left : left + 1;
        }
        return true;
    }

    private boolean replace(Heap heap, int index, int count, List<Object> cells) {
        heap.splice(shadow, new Splice(cellOf(index), width() * count, cells));
        return true;
    }

    private int growth() {
        return Jdk.sizeOf(shadow.object) - itemCount();
    }

    private int itemCount() {
        return (shadow.cells.size() - cellOf(0)) / width();
    }

    private Object item(int index) {
        return shadow.cells.get(cellOf(index));
    }

    private int cellOf(int index) {
        return shadow.shape.fields.size() + width() * index;
    }

    private int width() {
        return shadow.shape.kind == Shape.Kind.MAP ? 2 : 1;
    }
}
