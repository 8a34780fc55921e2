package boardglass.runtime;

import java.util.*;

/** The live `Map.Entry` objects by their keys. An entry changes only when a map's item for its key does. */
final class MapEntries {
    /** Those that wait to be compared. */
    final Deque<Shadow> stale = new ArrayDeque<>();
    private Map<Object, List<Shadow>> byKey = new IdentityHashMap<>();

    void add(Shadow entry) {
        if (entry.cells.isEmpty()) return;
        Object key = entry.cells.get(entry.shape.fields.size());
        if (entry.filedKey == key) return;
        byKey.putIfAbsent(entry.filedKey = key, new ArrayList<>(1));
        byKey.get(key).add(entry);
    }

    /** Some cells of an object, which may be a map, are about to change. */
    void suspect(Shadow shadow, int from, int count) {
        int first = shadow.shape.fields.size();
        if (shadow.shape.kind != Shape.Kind.MAP || byKey.isEmpty() || count == 0 || from < first) return;
        for (int key = from - (from - first) % 2; key < from + count; key += 2)
            stale.addAll(byKey.getOrDefault(shadow.cells.get(key), List.of()));
    }

    void clear() {
        if (byKey.isEmpty()) return;
        for (List<Shadow> entries : byKey.values()) for (Shadow entry : entries) entry.filedKey = entry;
        byKey = new IdentityHashMap<>();
    }
}
