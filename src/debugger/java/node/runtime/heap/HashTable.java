package boardglass.runtime;

import java.lang.reflect.Field;
import java.util.*;

/**
 * What a HashMap or a HashSet holds beside its items: the length of its table, and the hash that it
 * has stored with each key. These tell where in the shadow a key belongs.
 */
final class HashTable {
    private static final Field TABLE = Jdk.field(HashMap.class, "table");
    private static final Class<?> NODE = TABLE.getType().getComponentType();
    private static final Field HASH = Jdk.field(NODE, "hash"), NEXT = Jdk.field(NODE, "next");

    private final Heap heap;
    private final Shadow shadow;
    private final HashMap<?, ?> map;
    /** How many cells an entry has: a set's has no value. */
    private final int width;
    /** The table's length, and then the hashes in the order of the keys. */
    private List<Object> numbers = Collections.emptyList();
    /** For a linked map: a rising number for each entry, and those of the entries with some hash. */
    private List<Integer> serials;
    private Map<Integer, List<Integer>> serialsByHash;
    private int nextSerial;

    HashTable(Heap heap, Shadow shadow) {
        this.heap = heap;
        this.shadow = shadow;
        width = shadow.object instanceof Map ? 2 : 1;
        map = (HashMap<?, ?>) (width == 2 ? shadow.object : Jdk.get(shadow.object, "map"));
    }

    /** Logs how the numbers differ from the map's. Throws if another thread is changing it. */
    void compare() {
        List<Object> now = new ArrayList<>(map.size() + 1);
        now.add(table().length);
        for (Object node : map.entrySet()) now.add(hashOf(node));
        Splice splice = Splice.between(numbers, now, 0, true);
        if (splice != null) heap.logHashes(shadow, splice);
        numbers = now;
        serials = null;
    }

    /** Logs what has become of one key. Tells whether that could be done. */
    boolean compareAt(Object key) {
        Object[] table = table();
        if (!numbers.get(0).equals(table.length)) return false;
        int code = Objects.hashCode(key), hash = code ^ code >>> 16;
        List<Map.Entry<?, ?>> bucket = new ArrayList<>();
        for (Object node = table[hash & table.length - 1]; node != null; node = Jdk.get(node, NEXT))
            bucket.add((Map.Entry<?, ?>) node);
        if (map instanceof LinkedHashMap) return compareLinked(hash, bucket);

        int from = firstIn(hash & table.length - 1), count = firstIn((hash & table.length - 1) + 1) - from;
        int kept = 0;
        for (; kept < Math.min(count, bucket.size()) && isAt(from + kept, bucket.get(kept)); kept++)
            setValue(from + kept, bucket.get(kept));
        if (kept < Math.max(count, bucket.size())) replace(from + kept, count - kept, bucket.subList(kept, bucket.size()));
        return true;
    }

    /** A HashMap goes through its buckets in order, so the first entry of one is found by bisection. */
    private int firstIn(int bucket) {
        int mask = (int) numbers.get(0) - 1, low = 0, high = numbers.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (((int) numbers.get(middle + 1) & mask) < bucket) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    /** An entry of a linked map stays where it is, leaves, or goes to the end. */
    private boolean compareLinked(int hash, List<Map.Entry<?, ?>> bucket) {
        if (serials == null) numberEntries();
        Object last = Jdk.get(map, "tail");
        List<Integer> known = serialsOf(hash);
        for (Integer serial : List.copyOf(known)) {
            int index = Collections.binarySearch(serials, serial);
            Map.Entry<?, ?> node = null;
            for (Map.Entry<?, ?> each : bucket) if (isAt(index, each)) node = each;
            if (node != null && (node != last || index == serials.size() - 1)) {
                setValue(index, node);
                if (node == last) last = null;
            } else {
                replace(index, 1, List.of());
                serials.remove(index);
                known.remove(serial);
            }
        }
        if (last != null && hashOf(last) == hash && serials.size() < map.size()) {
            replace(serials.size(), 0, List.of((Map.Entry<?, ?>) last));
            addSerial(hash);
        }
        if (known.isEmpty()) serialsByHash.remove(hash);
        return true;
    }

    private void numberEntries() {
        serials = BlockList.of(List.of());
        serialsByHash = new HashMap<>();
        for (Object hash : numbers.subList(1, numbers.size())) addSerial((int) hash);
    }

    private void addSerial(int hash) {
        serials.add(nextSerial);
        serialsOf(hash).add(nextSerial++);
    }

    private List<Integer> serialsOf(int hash) {
        serialsByHash.putIfAbsent(hash, new ArrayList<>(1));
        return serialsByHash.get(hash);
    }

    private boolean isAt(int index, Map.Entry<?, ?> node) {
        return numbers.get(index + 1).equals(hashOf(node)) && shadow.cells.get(cellOf(index)) == node.getKey();
    }

    private void setValue(int index, Map.Entry<?, ?> node) {
        if (width == 2) heap.set(shadow, cellOf(index) + 1, node.getValue());
    }

    private void replace(int index, int count, List<Map.Entry<?, ?>> nodes) {
        List<Object> cells = new ArrayList<>(), hashes = new ArrayList<>();
        for (Map.Entry<?, ?> node : nodes) {
            cells.add(node.getKey());
            if (width == 2) cells.add(node.getValue());
            hashes.add(hashOf(node));
        }
        heap.splice(shadow, new Splice(cellOf(index), width * count, cells));
        Splice splice = new Splice(index + 1, count, hashes);
        numbers = splice.applyTo(numbers);
        heap.logHashes(shadow, splice);
    }

    private int cellOf(int index) {
        return shadow.shape.fields.size() + width * index;
    }

    private Object[] table() {
        return Jdk.get(map, TABLE) instanceof Object[] table ? table : new Object[0];
    }

    private static int hashOf(Object node) {
        return (int) Jdk.get(node, HASH);
    }
}
