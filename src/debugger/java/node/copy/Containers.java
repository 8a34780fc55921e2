package boardglass.runtime;

import boardglass.runtime.State.Node;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;

/**
 * Fills the copies of arrays, collections and the JDK's other holders. Each is built as a plain object of
 * the JDK whose fields then go to the copy, so no method that the program overrides is called.
 */
@SuppressWarnings({"unchecked", "rawtypes"})
final class Containers {
    /** Takes the place in a table that a key took when it was put in, whatever has become of that since. */
    private record Placeholder(Object key, int storedHash) {
        @Override public int hashCode() {
            return storedHash ^ storedHash >>> 16;
        }

        @Override public boolean equals(Object other) {
            return this == other;
        }
    }

    /** Lets a tree take its keys in their recorded order. */
    private static final Comparator<Object> APPENDING = (a, b) -> 1;

    private final State state;
    boolean hasRunProgram;

    Containers(State state) {
        this.state = state;
    }

    /** Whether all that it holds is in the objects that its recorded insides name. */
    static boolean isView(Node node) {
        return !node.insides.isEmpty() && node.insides.keySet().stream().anyMatch(name -> name.contains(":"));
    }

    /** Whether the length of its table, and with it the place of a new key, is the copy's own. */
    static boolean hasOwnTable(Object copy) {
        return copy instanceof ConcurrentHashMap || copy instanceof Hashtable || copy instanceof IdentityHashMap || copy instanceof WeakHashMap;
    }

    /** Fills what needs no hash codes. */
    void fill(Node node) throws ReflectiveOperationException {
        if (node.type == null || State.isShared(node) || node.is("statics", "record", "enum", "text", "object")) return;
        List<Object> items = state.itemsOf(node);
        Object copy = node.copy;
        if (isView(node)) {
            node.insides.forEach((name, word) -> Memory.set(copy, Memory.fieldsOf(node.type).get(name), state.valueOf(word)));
            if (node.className.endsWith("SubList")) setAll(copy, "size", items.size());
        } else switch (node.kind) {
            case "array" -> {
                for (int i = 0; i < items.size(); i++) Array.set(copy, i, items.get(i));
            }
            case "chars" -> {
                StringBuilder text = new StringBuilder();
                items.forEach(text::append);
                Memory.copyFields(copy instanceof StringBuffer ? new StringBuffer(text) : text, copy);
            }
            case "box" -> {
                if (copy instanceof AtomicBoolean flag) flag.set((boolean) items.get(0));
                else setAll(copy, "value", items.get(0));
            }
            case "entry" -> {
                setAll(copy, "key", items.get(0));
                setAll(copy, "value", items.get(1));
                if (((Map.Entry) copy).getValue() != items.get(1)) throw new InstantiationException();
            }
            case "error" -> {
                boolean hasMore = JdkObjects.instanceFieldsOf(baseOf(node)).stream()
                    .anyMatch(field -> !field.getDeclaringClass().isAssignableFrom(NullPointerException.class));
                if (hasMore) throw new InstantiationException();
                if (items.isEmpty()) items = Arrays.asList(inside(node, "message"), inside(node, "cause"));
                Memory.copyFields(new Throwable((String) items.get(0)), copy);
                // An exception that may yet get a cause has itself in that field.
                Memory.set(copy, Throwable.class, "cause", Objects.requireNonNullElse(items.get(1), copy));
            }
            case "list" -> adopt(listOf(node, items), copy);
            default -> { }
        }
    }

    private Collection<Object> listOf(Node node, List<Object> items) throws ReflectiveOperationException {
        if (node.className.endsWith("$List12")) return List.of(items.toArray());
        Collection<Object> list = (Collection<Object>) (node.className.endsWith("$ListN") ? Memory.allocate(node.type)
            : node.insides.containsKey("bound") ? baseOf(node).getConstructor(int.class).newInstance(inside(node, "bound"))
            : emptyOf(node));
        if (node.className.endsWith("$ListN")) {
            setAll(list, "elements", items.toArray());
            setAll(list, "allowNulls", inside(node, "allowNulls"));
        } else if (list instanceof PriorityQueue || list instanceof PriorityBlockingQueue) {
            setAll(list, "queue", Arrays.copyOf(items.toArray(), items.size() + 1));
            setAll(list, "size", items.size());
            setAll(list, "comparator", inside(node, "comparator"));
        } else list.addAll(items);
        return list;
    }

    void fillKeyed(Node node) throws ReflectiveOperationException {
        if (!node.is("set", "map") || State.isShared(node) || isView(node)) return;
        List<Object> items = state.itemsOf(node), keys = new ArrayList<>(), values = new ArrayList<>();
        boolean isMap = node.kind.equals("map");
        for (int i = 0; i < items.size(); i++) (isMap && i % 2 == 1 ? values : keys).add(items.get(i));
        Object copy = node.copy, built;
        if (copy instanceof EnumSet) built = EnumSet.noneOf((Class) inside(node, "keyType"));
        else if (copy instanceof EnumMap) built = new EnumMap((Class) inside(node, "keyType"));
        else if (node.className.endsWith("$Set12")) {
            adopt(Set.of(keys.get(0)), copy);
            return;
        } else built = emptyOf(node);

        Object table = built instanceof HashSet ? Memory.get(built, HashSet.class, "map")
            : built instanceof TreeSet ? Memory.get(built, TreeSet.class, "m") : built;
        if (table != built) values = Collections.nCopies(keys.size(), Memory.get(null, built instanceof HashSet ? HashSet.class : TreeSet.class, "PRESENT"));
        if (table instanceof HashMap map) fillHashed(map, node, keys, values);
        else if (table instanceof TreeMap map) fillSorted(map, node, keys, values);
        else {
            // These find their keys' places themselves, which is where they were only if no key can change.
            boolean isHashed = !(built instanceof IdentityHashMap || built instanceof CopyOnWriteArraySet);
            if (isHashed && !keys.stream().allMatch(key -> Log.isPlain(key) || key instanceof Enum)) throw new InstantiationException();
            if (inside(node, "comparator") != null) throw new InstantiationException();
            hasRunProgram = true;
            if (isMap) for (int i = 0; i < keys.size(); i++) ((Map) built).put(keys.get(i), values.get(i));
            else ((Set) built).addAll(keys);
        }
        if (built instanceof Properties) setAll(built, "defaults", inside(node, "defaults"));
        adopt(built, copy);
    }

    private void fillHashed(HashMap<Object, Object> map, Node node, List<Object> keys, List<Object> values) {
        // Before a map has its table, this is the length that the table gets.
        Memory.set(map, HashMap.class, "threshold", node.hashing[0] > 0 ? node.hashing[0] : Objects.requireNonNullElse(inside(node, "capacity"), 0));
        if (inside(node, "loadFactor") != null) setAll(map, "loadFactor", inside(node, "loadFactor"));
        for (int i = 0; i < keys.size(); i++) {
            Object key = keys.get(i);
            String word = node.cells.get(node.fields.size() + (node.kind.equals("map") ? 2 * i : i));
            boolean hashesItself = Log.isPlain(key) || State.isShared(state.nodeOf(word));
            map.put(hashesItself ? key : new Placeholder(key, node.hashing[i + 1]), values.get(i));
        }
        List<Map.Entry<Object, Object>> entries = new ArrayList<>(map.entrySet());
        for (Map.Entry<Object, Object> entry : entries) {
            if (!(entry.getKey() instanceof Placeholder placeholder)) continue;
            // A crowded bucket is a tree, which a search descends by comparing keys.
            if (placeholder.key instanceof Comparable && entry.getClass().getName().endsWith("TreeNode")) throw new IllegalStateException();
            setAll(entry, "key", placeholder.key);
        }
        if (node.copy instanceof LinkedHashMap) setAll(map, "accessOrder", inside(node, "accessOrder"));
    }

    private void fillSorted(TreeMap<Object, Object> map, Node node, List<Object> keys, List<Object> values) {
        setAll(map, "comparator", APPENDING);
        for (int i = 0; i < keys.size(); i++) map.put(keys.get(i), values.get(i));
        setAll(map, "comparator", inside(node, "comparator"));
    }

    /** Holds a finished copy to the recorded items and their order, and throws if it differs. */
    void check(Node node) throws InstantiationException {
        if (!node.is("list", "set", "map") || State.isShared(node)) return;
        hasRunProgram |= isView(node);
        Shape shape = Shape.of(node.copy);
        List<Object> cells = shape.read(node.copy), items = cells.subList(shape.fields.size(), cells.size());
        List<String> recorded = node.cells.subList(node.fields.size(), node.cells.size());
        // The entries that a view shows are its map's own.
        boolean showsEntries = isView(node) && !items.isEmpty() && items.get(0) instanceof Map.Entry;
        if (showsEntries ? items.size() != recorded.size() : !state.areSame(items, recorded)) throw new InstantiationException();
        if (isView(node) && node.insides.size() == 1) handToMap(node);
        if (node.reachesOtherHash && node.is("set", "map")) checkKeys(node);
        if (node.copy instanceof TreeSet) checkOrder((TreeMap) Memory.get(node.copy, TreeSet.class, "m"));
        if (node.copy instanceof TreeMap map) checkOrder(map);
    }

    /** A key whose hash is another than in the run may lie where no search finds it. */
    private void checkKeys(Node node) throws InstantiationException {
        if (node.copy instanceof SortedSet || node.copy instanceof SortedMap || node.className.endsWith("EntrySet")) return;
        hasRunProgram = true;
        Predicate<Object> finds = node.copy instanceof Map<?, ?> map ? map::containsKey : ((Set<?>) node.copy)::contains;
        List<String> words = node.cells.subList(node.fields.size(), node.cells.size());
        for (int i = 0; i < words.size(); i += node.is("map") ? 2 : 1) {
            boolean isInDoubt = words.get(i).charAt(0) == '@' && state.nodeOf(words.get(i)).reachesOtherHash;
            if (isInDoubt && !finds.test(state.valueOf(words.get(i)))) throw new InstantiationException();
        }
    }

    /** A map keeps the views that it has made, and gives the same ones again. */
    private void handToMap(Node view) {
        if (!(state.valueOf(view.insides.values().iterator().next()) instanceof Map<?, ?> map)) return;
        if (view.className.endsWith("KeySet")) setAll(map, map instanceof TreeMap ? "navigableKeySet" : "keySet", view.copy);
        if (view.className.endsWith("Values")) setAll(map, "values", view.copy);
    }

    /** Where keys have changed, what a search finds depends on the shape of the tree, which is not recorded. */
    private void checkOrder(TreeMap<Object, Object> map) {
        hasRunProgram = true;
        Comparator<Object> order = Objects.requireNonNullElse(map.comparator(), (Comparator) Comparator.naturalOrder());
        Object[] keys = map.keySet().toArray();
        for (int i = 1; i < keys.length; i++) {
            if (order.compare(keys[i - 1], keys[i]) < 0) continue;
            setAll(map, "comparator", (Comparator<Object>) (a, b) -> {
                throw Copy.refuse("searches a sorted collection whose keys have changed and are out of order");
            });
            return;
        }
    }

    /** A view that is made later must count the same number of changes as its collection. */
    private static void adopt(Object built, Object copy) {
        if (!built.getClass().isInstance(copy)) throw new IllegalStateException();
        Memory.copyFields(built, copy);
        for (String name : List.of("keySet", "values", "entrySet", "navigableKeySet")) setAll(copy, name, null);
        setAll(copy, "modCount", 0);
    }

    /** Sets the fields of some name that an object has from the JDK. */
    private static void setAll(Object object, String name, Object value) {
        for (Field field : Memory.fieldsOf(object.getClass()).values()) {
            if (field.getName().equals(name) && Shape.isOfJdk(field.getDeclaringClass())) Memory.set(object, field, value);
        }
    }

    private Object inside(Node node, String name) {
        return state.valueOf(node.insides.getOrDefault(name, "N"));
    }

    private static Object emptyOf(Node node) throws ReflectiveOperationException {
        return baseOf(node).getConstructor().newInstance();
    }

    private static Class<?> baseOf(Node node) {
        Class<?> base = node.type;
        while (!Shape.isOfJdk(base)) base = base.getSuperclass();
        return base;
    }
}
