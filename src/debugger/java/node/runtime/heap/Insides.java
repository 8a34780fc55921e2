package boardglass.runtime;

import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.Pattern;

/**
 * What a copy needs to know about an object of the JDK beside its items: a comparator, the collection
 * behind a view, what a lambda calls. None of it changes, so it is logged once.
 */
final class Insides {
    /** The objects in the static final fields of a class and of the class around it, such as `Color.RED`. */
    private static final ClassValue<Map<Object, String>> CONSTANTS = new ClassValue<>() {
        @Override protected Map<Object, String> computeValue(Class<?> type) {
            Map<Object, String> constants = new IdentityHashMap<>();
            if (!Shape.isOfJdk(type) || type.isArray() || type.isHidden() || Enum.class.isAssignableFrom(type)) return constants;
            for (Class<?> owner = type; owner != null; owner = owner.getEnclosingClass()) {
                for (Field field : owner.getDeclaredFields()) {
                    boolean isConstant = Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
                    if (isConstant && field.getType().isAssignableFrom(type) && field.trySetAccessible()) {
                        constants.put(read(field, null), owner.getName() + ":" + field.getName());
                    }
                }
            }
            return constants;
        }
    };

    /** The final fields of the views, wrappers and comparators that java.util keeps to itself, of formats of time and of optional numbers. They say all. */
    private static final ClassValue<List<Field>> FINAL_FIELDS = new ClassValue<>() {
        @Override protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            String name = type.getName();
            boolean isOfCollections = name.startsWith("java.util.") && !Modifier.isPublic(type.getModifiers())
                && (Collection.class.isAssignableFrom(type) || Map.class.isAssignableFrom(type) || Comparator.class.isAssignableFrom(type))
                && !name.endsWith("$ListN") && !name.endsWith("$List12") && !name.endsWith("EnumSet");
            boolean isFormat = name.startsWith("java.time.format.") && !name.endsWith("Builder") && !name.endsWith("Exception");
            if (!isOfCollections && !isFormat && !name.matches("java\\.util\\.Optional\\w+")) return fields;
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    boolean isFinal = Modifier.isFinal(field.getModifiers()) || owner.getName().endsWith("$SetFromMap");
                    if (isFinal && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) fields.add(field);
                }
            }
            return fields;
        }
    };

    private static final ClassValue<String> LAMBDAS = new ClassValue<>() {
        @Override protected String computeValue(Class<?> type) {
            // A copy would lack the further interfaces of a cast such as (Runnable & Marker).
            Class<?>[] faces = type.getInterfaces();
            for (int i = 1; i < faces.length; i++) if (faces[i] != java.io.Serializable.class) throw new IllegalStateException();
            return faces[0].getName() + " " + targetOf(type);
        }
    };

    /** The number from which this JVM's `Set.of` and `Map.of` take their order. */
    static long salt() {
        return (long) read(List.of().getClass().getEnclosingClass(), "SALT32L", null);
    }

    /** Whether the value under a name is ours, and none of the program's objects. */
    static boolean isPrimitive(String name) {
        return name.equals("lambda") || name.equals("constant") || name.equals("pattern") || name.equals("name");
    }

    /** Gives nothing for most objects. */
    static Map<String, Object> of(Object object) {
        try {
            return read(object);
        } catch (RuntimeException | LinkageError unknown) {
            return Map.of("unreadable", true);
        }
    }

    private static Map<String, Object> read(Object object) {
        Class<?> type = object.getClass();
        if (Mocks.isMock(object)) return Map.of("mock", true);
        Map<Object, String> constants = CONSTANTS.get(type);
        if (!constants.isEmpty() && constants.containsKey(object)) return Map.of("constant", constants.get(object));
        if (object == System.out || object == System.err) return Map.of("constant", "java.lang.System:out");
        if (type.isHidden() && type.getName().contains("$$Lambda")) {
            Map<String, Object> insides = new LinkedHashMap<>(Map.of("lambda", LAMBDAS.get(type)));
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().startsWith("arg$")) insides.put(field.getName(), read(field, object));
            }
            return insides;
        }
        if (object instanceof Pattern pattern) return Map.of("pattern", pattern.pattern(), "flags", pattern.flags());
        if (type.getName().equals("java.awt.Color")) return Map.of("argb", object.hashCode());
        if (type.getName().equals("java.util.logging.Logger")) return Map.of("name", ((java.util.logging.Logger) object).getName());
        if (object instanceof Locale locale) return Map.of("name", locale.toLanguageTag());
        if (object instanceof Throwable error && Shape.of(error).hidesMessage()) return messageOf(error);
        if (object instanceof Map.Entry && !Modifier.isPublic(type.getModifiers())) return Map.of("detached", true);
        return object instanceof Collection || object instanceof Map || !FINAL_FIELDS.get(type).isEmpty() ? fieldsOf(object) : Map.of();
    }

    private static Map<String, Object> messageOf(Throwable error) {
        Map<String, Object> insides = new LinkedHashMap<>();
        insides.put("message", Jdk.get(error, "detailMessage"));
        // An exception without a cause has itself in that field.
        if (Jdk.get(error, "cause") != error) insides.put("cause", Jdk.get(error, "cause"));
        return insides;
    }

    private static Map<String, Object> fieldsOf(Object object) {
        Class<?> type = object.getClass();
        Map<String, Object> insides = new LinkedHashMap<>();
        // A set of one has a marker in place of a second item.
        if (type.getName().endsWith("$Set12") && ((Set<?>) object).size() == 1) return insides;
        for (Field field : FINAL_FIELDS.get(type)) insides.put(field.getDeclaringClass().getName() + ":" + field.getName(), read(field, object));
        if (object instanceof TreeSet) {
            SortedMap<?, ?> map = (SortedMap<?, ?>) read(TreeSet.class, "m", object);
            insides.put("comparator", map.comparator());
            if (!(map instanceof TreeMap)) insides.put("detached", true);
        }
        if (object instanceof ConcurrentSkipListSet<?> set) insides.put("comparator", set.comparator());
        for (Class<?> sorted : List.of(TreeMap.class, PriorityQueue.class, PriorityBlockingQueue.class, ConcurrentSkipListMap.class)) {
            if (sorted.isInstance(object)) insides.put("comparator", read(sorted, "comparator", object));
        }
        if (object instanceof HashMap || object instanceof HashSet) {
            // Until a map has its table, its threshold is the length that it was asked for.
            Object map = object instanceof HashSet ? Jdk.get(object, "map") : object;
            if (Jdk.get(map, "table") == null && !Jdk.get(map, "threshold").equals(0)) insides.put("capacity", Jdk.get(map, "threshold"));
            if (!Jdk.get(map, "loadFactor").equals(0.75f)) insides.put("loadFactor", Jdk.get(map, "loadFactor"));
        }
        if (object instanceof LinkedHashMap) insides.put("accessOrder", read(LinkedHashMap.class, "accessOrder", object));
        if (object instanceof LinkedBlockingQueue || object instanceof LinkedBlockingDeque) insides.put("bound", Jdk.get(object, "capacity"));
        if (object instanceof ArrayBlockingQueue) insides.put("bound", ((Object[]) Jdk.get(object, "items")).length);
        if (object instanceof Properties) insides.put("defaults", Jdk.get(object, "defaults"));
        if (object instanceof EnumMap) insides.put("keyType", read(EnumMap.class, "keyType", object));
        if (object instanceof EnumSet) insides.put("keyType", read(EnumSet.class, "elementType", object));
        if (type.getName().endsWith("$ListN")) insides.put("allowNulls", read(type, "allowNulls", object));
        return insides;
    }

    /** The one method in a lambda's constant pool that is not there to construct it, box values or serialise it. */
    private static String targetOf(Class<?> lambda) {
        try {
            Method poolOf = Class.class.getDeclaredMethod("getConstantPool");
            poolOf.setAccessible(true);
            Object pool = poolOf.invoke(lambda);
            Method tagAt = pool.getClass().getMethod("getTagAt", int.class), memberAt = pool.getClass().getMethod("getMemberRefInfoAt", int.class);
            List<String> methods = new ArrayList<>();
            for (int i = 1, size = (int) pool.getClass().getMethod("getSize").invoke(pool); i < size; i++) {
                if (tagAt.invoke(pool, i).toString().endsWith("METHODREF")) methods.add(String.join(" ", (String[]) memberAt.invoke(pool, i)));
            }
            methods.removeIf(each -> each.matches("(java/lang/Object|.*\\$\\$Lambda.*|.*/SerializedLambda|.*/NotSerializableException) <init> .*"));
            if (methods.size() > 1) methods.removeIf(each -> each.matches("java/lang/\\w+ (valueOf \\(.\\)|\\w+Value \\(\\)).*"));
            if (methods.size() == 1) return methods.get(0);
            throw new IllegalStateException();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object read(Class<?> owner, String name, Object object) {
        try {
            return read(owner.getDeclaredField(name), object);
        } catch (NoSuchFieldException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object read(Field field, Object object) {
        try {
            field.setAccessible(true);
            return field.get(object);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
