package boardglass.runtime;

import java.util.List;

/** So many cells from an index on give way to some others. */
record Splice(int from, int removed, List<Object> added) {
    /** The shortest that turns one list into another, which agree before an index. Null if they are alike. */
    static Splice between(List<Object> old, List<Object> now, int from, boolean arePrimitive) {
        int kept = 0, shorter = Math.min(old.size(), now.size());
        while (from < shorter && Heap.isSame(old.get(from), now.get(from), arePrimitive)) from++;
        if (from == old.size() && from == now.size()) return null;
        while (from + kept < shorter && Heap.isSame(old.get(old.size() - 1 - kept), now.get(now.size() - 1 - kept), arePrimitive)) kept++;
        return new Splice(from, old.size() - from - kept, now.subList(from, now.size() - kept));
    }

    /** The changed list, which is to be used in place of the given one. */
    List<Object> applyTo(List<Object> cells) {
        List<Object> changed = BlockList.of(cells);
        for (int i = removed - 1; i >= 0; i--) changed.remove(from + i);
        changed.addAll(from, added);
        return changed;
    }
}
