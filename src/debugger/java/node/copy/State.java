package boardglass.runtime;

import java.lang.reflect.*;
import java.util.*;

/** A copy of the objects of one step. What cannot be made just as it was is `Unknown`. */
final class State {
    /** An object as the request has it, and its copy. Its cells are its fields and then its items. */
    static final class Node {
        String kind, className;
        List<String> fields = List.of(), cells = List.of();
        int identityHash;
        /** What Insides.java has recorded. */
        final Map<String, String> insides = new LinkedHashMap<>();
        /** The length of a hashed collection's table, and the hash under which it keeps each key. */
        int[] hashing;
        /** The nodes that refer to it, and those of them that read it without a probe. */
        final List<Node> holders = new ArrayList<>(0), readers = new ArrayList<>(0);
        /** Whether it is or holds a shared object, whose identity hash is not the run's. */
        boolean reachesOtherHash;
        Class<?> type;
        Object copy;
        Unknown unknown;

        boolean is(String... kinds) {
            for (String each : kinds) if (each.equals(kind)) return true;
            return false;
        }
    }

    private static final Runnable FIRST_DEFAULTS;

    static {
        Defaults.note();
        FIRST_DEFAULTS = Defaults.restorer();
    }

    final List<Node> nodes = new ArrayList<>();
    private final ProgramLoader loader;
    /** Strings and boxes that are not the JVM's one object for their value. */
    private final Map<String, Object> instances = new HashMap<>();

    /** Reads the records `shape KIND CLASS FIELDS…`, `object SHAPE HASH CELLS…`, `insides` and `hashing`, or `unknown WHAT`. */
    State(List<String[]> records, String folder) {
        List<List<String>> shapes = new ArrayList<>();
        for (String[] record : records) read(Arrays.asList(record), shapes);
        Set<String> initialised = new HashSet<>();
        for (Node node : nodes) if ("statics".equals(node.kind)) initialised.add(node.className);
        loader = ProgramLoader.of(folder, initialised);
        for (Node node : nodes) if (node.unknown == null) attempt(node, () -> link(node));
        markOtherHashes();
        FIRST_DEFAULTS.run();
        Defaults.note();
        while (!build()) instances.clear();
        Defaults.restorer().run();
    }

    private void read(List<String> words, List<List<String>> shapes) {
        Node node = nodes.isEmpty() ? null : nodes.get(nodes.size() - 1);
        switch (words.get(0)) {
            case "shape" -> shapes.add(words);
            case "object" -> {
                List<String> shape = shapes.get(Integer.parseInt(words.get(1)));
                nodes.add(node = new Node());
                node.kind = shape.get(1);
                node.className = shape.get(2);
                node.fields = shape.subList(3, shape.size());
                node.identityHash = Integer.parseInt(words.get(2));
                node.cells = words.subList(3, words.size());
            }
            case "unknown" -> node.unknown = new Unknown(Words.textOf(words.get(1)));
            case "insides" -> {
                for (int i = 1; i < words.size(); i += 2) node.insides.put(words.get(i), words.get(i + 1));
            }
            case "hashing" -> node.hashing = words.stream().skip(1).mapToInt(Integer::parseInt).toArray();
            default -> { }
        }
    }

    private void link(Node node) throws ClassNotFoundException {
        if (!node.insides.containsKey("lambda")) node.type = classOf(node.className);
        boolean hasProbes = node.type != null && ProgramLoader.isOfProgram(node.type) && !node.kind.equals("record");
        int index = 0;
        for (Collection<String> words : List.of(node.cells, node.insides.values())) {
            for (String word : words) {
                boolean isProbed = hasProbes && index++ < node.fields.size();
                if (word.charAt(0) != '@') continue;
                nodeOf(word).holders.add(node);
                if (!isProbed) nodeOf(word).readers.add(node);
            }
        }
    }

    private void markOtherHashes() {
        Deque<Node> reached = new ArrayDeque<>();
        for (Node node : nodes) if (node.unknown == null && node.type != null && isShared(node)) reached.add(node);
        for (Node node; (node = reached.poll()) != null; ) {
            if (!node.reachesOtherHash) reached.addAll(node.holders);
            node.reachesOtherHash = true;
        }
    }

    /** Tells whether all went well. If not, more is now known to be unknown, and it must begin again. */
    private boolean build() {
        Deque<Node> unknown = new ArrayDeque<>();
        for (Node node : nodes) if (node.unknown != null) unknown.add(node);
        for (Node node; (node = unknown.poll()) != null; ) {
            for (Node reader : node.readers) {
                if (reader.unknown == null) unknown.add(reader);
                if (reader.unknown == null) reader.unknown = node.unknown;
            }
        }
        for (Node node : nodes) node.copy = node.unknown;
        Containers containers = new Containers(this);
        // A comparator or a `hashCode` may have counted its calls, so the fields are set once more.
        return forAll(this::copyOf) && forAll(this::setFields) && forAll(containers::fill) && forAll(containers::fillKeyed)
            && forAll(containers::check) && (!containers.hasRunProgram || forAll(this::setFields));
    }

    private interface Work {
        void on(Node node) throws Throwable;
    }

    /** Goes backwards, so that what an object holds mostly comes before it. */
    private boolean forAll(Work work) {
        boolean isWell = true;
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            if (node.unknown == null) isWell &= attempt(node, () -> work.on(node));
        }
        return isWell;
    }

    private interface Step {
        void run() throws Throwable;
    }

    private static boolean attempt(Node node, Step step) {
        try {
            step.run();
            return true;
        } catch (Throwable cannotBeMade) {
            String name = node.className.contains("$$Lambda") ? "lambda" : node.className;
            node.unknown = new Unknown("a " + name + ", which is not recorded" + (node.kind.equals("opaque") ? "" : " in full"));
            return false;
        }
    }

    private Object copyOf(Node node) throws ReflectiveOperationException {
        if (node.copy != null) return node.copy;
        node.copy = create(node);
        if (node.identityHash != 0 && !isShared(node)) Memory.setIdentityHash(node.copy, node.identityHash);
        return node.copy;
    }

    /** Whether the copy is an object that this JVM had before. */
    static boolean isShared(Node node) {
        return node.insides.containsKey("constant") || node.type == Class.class || node.kind.equals("enum") && !ProgramLoader.isOfProgram(node.type);
    }

    private Object create(Node node) throws ReflectiveOperationException {
        if (node.kind.equals("statics")) return new Object();
        if (node.kind.equals("array")) return Array.newInstance(node.type.getComponentType(), node.cells.size());
        if (node.kind.equals("enum") && ProgramLoader.isOfProgram(node.type)) return constantOf(node);
        Object whole = JdkObjects.create(node, this);
        return whole != null ? whole : Memory.allocate(node.type);
    }

    private Object constantOf(Node node) throws ReflectiveOperationException {
        List<Object> items = itemsOf(node);
        Class<?> type = node.type.isEnum() ? node.type : node.type.getSuperclass();
        String key = type.getName() + ":" + items.get(0);
        if (!loader.constants.containsKey(key)) loader.constants.put(key, Memory.allocate(node.type));
        Object constant = loader.constants.get(key);
        Memory.set(constant, Enum.class, "name", items.get(0));
        Memory.set(constant, Enum.class, "ordinal", items.get(1));
        return constant;
    }

    private void setFields(Node node) {
        if (node.type == null || node.type.isArray() || isShared(node)) return;
        Map<String, Field> fields = Memory.fieldsOf(node.type);
        boolean isStatic = node.kind.equals("statics");
        for (int i = 0; i < node.fields.size(); i++) Memory.set(node.copy, fields.get(node.fields.get(i)), valueOf(node.cells.get(i)));
        if (isStatic && node.type.isEnum()) listConstants(node.type);
        if (isStatic || !node.className.contains("$")) return;
        // javac leaves out an outer object that its inner class does not use, but a watch may.
        fields.forEach((name, field) -> {
            if (field.getName().startsWith("this$") && !Shape.isOfJdk(field.getDeclaringClass()) && !node.fields.contains(name)) {
                Memory.set(node.copy, field, new Unknown("an outer object, which its inner class does not keep"));
            }
        });
    }

    /** Sets the array behind `values()`, which the enum's initialiser makes after its constants. */
    private static void listConstants(Class<?> type) {
        Object[] constants = Arrays.stream(type.getDeclaredFields()).filter(Field::isEnumConstant).map(each -> Memory.get(null, each))
            .toArray(length -> (Object[]) Array.newInstance(type, length));
        Memory.set(null, type, "$VALUES", Arrays.asList(constants).contains(null) ? null : constants);
    }

    Class<?> classOf(String name) throws ClassNotFoundException {
        return loader.classOf(name);
    }

    List<Object> itemsOf(Node node) {
        List<Object> items = new ArrayList<>(node.cells.size());
        for (String word : node.cells.subList(node.fields.size(), node.cells.size())) items.add(valueOf(word));
        return items;
    }

    Node nodeOf(String word) {
        return nodes.get(Integer.parseInt(word, 1, word.length(), 10));
    }

    /** `@3` is an object, and `#1234:Tred` a string or box with its own identity. */
    Object valueOf(String word) {
        if (word.charAt(0) == '#') return instances.computeIfAbsent(word, State::instanceOf);
        if (word.charAt(0) != '@') return Words.valueOf(word);
        try {
            return copyOf(nodeOf(word));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object instanceOf(String word) {
        int colon = word.indexOf(':');
        Object value = Words.valueOf(word.substring(colon + 1));
        try {
            Object instance = Memory.allocate(value.getClass());
            Memory.copyFields(value, instance);
            Memory.setIdentityHash(instance, Integer.parseInt(word, 1, colon, 10));
            return instance;
        } catch (InstantiationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Whether an object stands for one of the run's, and was not made by the call. */
    boolean isCopy(Object object) {
        return nodes.stream().anyMatch(node -> node.copy == object) || instances.values().stream().anyMatch(each -> each == object);
    }

    boolean hasChanged() {
        return loader.isUsedUp() || nodes.stream().anyMatch(this::hasChanged);
    }

    /** A view has no content of its own. */
    boolean hasChanged(Node node) {
        if (node.unknown != null || node.type == null || isShared(node) || Containers.isView(node)) return false;
        Map<String, Field> fields = Memory.fieldsOf(node.type);
        List<Object> cells = new ArrayList<>();
        for (String name : node.fields) cells.add(Memory.get(node.copy, fields.get(name)));
        if (node.cells.size() > cells.size() || node.is("list", "set", "map", "chars")) {
            Shape shape = Shape.of(node.copy);
            List<Object> all = shape.read(node.copy);
            if (all == null) return true;
            cells.addAll(all.subList(shape.fields.size(), all.size()));
        }
        return !areSame(cells, node.cells);
    }

    boolean areSame(List<Object> values, List<String> words) {
        if (values.size() != words.size()) return false;
        for (int i = 0; i < values.size(); i++) {
            Object value = valueOf(words.get(i));
            if (value != values.get(i) && (value == null || !Log.isPlain(value) || !value.equals(values.get(i)))) return false;
        }
        return true;
    }

    /** Refuses the writes whose outcome on a copy may differ from that in the run. */
    void checkWrites() {
        for (Node node : nodes) {
            if (Containers.hasOwnTable(node.copy) && hasChanged(node))
                throw new Refusal("changes a " + node.className + ", whose order depends on a table that is not recorded");
        }
        // Some views are copied apart from their collections, which is right only while neither is written.
        for (Node view : nodes) {
            if (view.unknown != null || !view.insides.containsKey("detached")) continue;
            if (nodes.stream().anyMatch(node -> node.is("set", "map", "entry") && hasChanged(node))) {
                throw new Refusal("changes a set or map, and it is not recorded whether a " + view.className + " is part of that");
            }
            return;
        }
    }
}
