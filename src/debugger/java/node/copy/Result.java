package boardglass.runtime;

import boardglass.runtime.State.Node;
import java.lang.reflect.Field;
import java.util.*;

/**
 * What a call gave, as the record `value WORD`. An object that is as the request had it goes by its number
 * there. Each other has a record `object KIND CLASS PARTIAL ORIGINAL FIELDS CELLS…`, and the next number.
 */
final class Result {
    private static final int MAX_OBJECTS = 200_000;

    private final State state;
    private final Object value;
    private final Map<Object, Integer> numbers = new IdentityHashMap<>(), originals = new IdentityHashMap<>();
    private final List<Object> described = new ArrayList<>();

    Result(State state, Object value) {
        this.state = state;
        this.value = value;
        if (Log.isPlain(value)) return;
        List<Node> changed = new ArrayList<>(state.nodes.stream().filter(state::hasChanged).toList());
        Set<Node> stale = new HashSet<>(changed);
        for (int i = 0; i < changed.size(); i++) {
            for (Node holder : changed.get(i).holders) if (stale.add(holder)) changed.add(holder);
        }
        for (int i = 0; i < state.nodes.size(); i++) {
            Node node = state.nodes.get(i);
            (stale.contains(node) ? originals : numbers).putIfAbsent(node.copy, i);
        }
    }

    String records() {
        StringBuilder records = new StringBuilder("value " + wordOf(value));
        for (int i = 0; i < described.size(); i++) {
            if (i == MAX_OBJECTS) throw new Refusal("gives too many objects");
            Object object = described.get(i);
            Shape shape = Shape.of(object);
            List<Object> cells = shape.read(object);
            String kind = cells == null ? "opaque" : shape.kind.name().toLowerCase(Locale.ROOT);
            List<Field> fields = cells == null ? List.of() : shape.fields;
            records.append(String.join(" ", "\tobject", kind, shape.type.getName(), "" + shape.isPartial,
                "" + originals.getOrDefault(object, -1), "" + fields.size()));
            for (Field field : fields) records.append(' ').append(field.getDeclaringClass().getName() + ":" + field.getName());
            if (cells != null) for (Object cell : cells) records.append(' ').append(wordOf(cell));
        }
        return records.toString();
    }

    private String wordOf(Object cell) {
        if (JdkObjects.namesLambda(cell)) throw new Refusal(Copy.NEEDS_LAMBDA_CLASS);
        if (Log.isPlain(cell)) return Words.of(cell);
        if (!numbers.containsKey(cell)) {
            Copy.reads(cell);
            numbers.put(cell, state.nodes.size() + described.size());
            described.add(cell);
        }
        return "@" + numbers.get(cell);
    }
}
