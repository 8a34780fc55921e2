package boardglass.runtime;

import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.atomic.*;

/** How the objects of one class are read: as a row of cells, first the fields and then the items. */
final class Shape {
    enum Kind { OBJECT, RECORD, STATICS, ENUM, ARRAY, LIST, SET, MAP, CHARS, ENTRY, BOX, ERROR, TEXT, OPAQUE }

    static final int MAX_ITEMS = 1_000_000;
    static final String LOADER_OF_COPIES = "boardglass";

    /** The JDK's collections that own their items. Any other may be a view of one of these. */
    private static final String OWNERS = "java\\.util\\.(\\w+|concurrent\\.\\w+|ImmutableCollections.*"
        + "|Collections\\$(Empty|Singleton|Copies).*)";
    /** Classes that never change, and whose text says what they are. */
    private static final String TEXTS = "java\\.math\\.Big.*|java\\.time\\.\\w+|java\\.util\\.(UUID|Locale)"
        + "|java\\.awt\\.Color|java\\.io\\.File|sun\\.nio\\.fs\\.\\w+Path|java\\.lang\\.Class";

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override protected Shape computeValue(Class<?> type) {
            return new Shape(type, false);
        }
    };

    private static final ClassValue<Shape> MOCKS = new ClassValue<>() {
        @Override protected Shape computeValue(Class<?> type) {
            return new Shape(Mocks.mockedBy(type), false, true);
        }
    };

    final Class<?> type;
    final Kind kind;
    final List<Field> fields = new ArrayList<>();
    /** Whether a write to another object can change this one, and the other way round. */
    final boolean isView;
    /** Whether it has items, which a view can show. */
    final boolean isContainer;
    /** Whether it is a HashMap or a HashSet, linked or not. */
    final boolean isHashed;
    /** Whether some of its state is in fields that the JDK keeps to itself. */
    final boolean isPartial;
    /** Whether Insides.java may have more to say about it. */
    final boolean mayHaveInsides;
    private final boolean hasHiddenState, isMock;
    int number = -1;

    static Shape of(Object object) {
        return (Mocks.isMock(object) ? MOCKS : SHAPES).get(object.getClass());
    }

    Shape(Class<?> type, boolean statics) {
        this(type, statics, false);
    }

    /** Of a mock only the fields are read, as it would count each call. */
    private Shape(Class<?> type, boolean statics, boolean isMock) {
        this.type = type;
        this.isMock = isMock;
        Class<?> base = type;
        while (base != null && !base.isArray() && !isOfJdk(base)) base = base.getSuperclass();
        Kind found = statics ? Kind.STATICS : isMock ? Kind.OBJECT : type.isHidden() ? Kind.OPAQUE : kindOf(type, base);
        try {
            if (found != Kind.OPAQUE) addFields(type, statics);
        } catch (LinkageError | RuntimeException unreadable) {
            fields.clear();
            found = Kind.OPAQUE;
        }
        kind = found == Kind.OBJECT && isOfJdk(type) && fields.isEmpty() ? Kind.OPAQUE : found;
        isPartial = kind == Kind.OBJECT && base != Object.class
            && !type.getName().matches("java\\.awt\\.(Point|Dimension|Rectangle)");
        boolean hasJdkBase = kind != Kind.ARRAY && kind != Kind.RECORD && kind != Kind.ENUM && base != Object.class;
        mayHaveInsides = !statics && (isMock || type.isHidden() || hasJdkBase);
        hasHiddenState = !isMock && HiddenState.isIn(type);
        isContainer = kind.compareTo(Kind.ARRAY) >= 0 && kind.compareTo(Kind.ENTRY) <= 0;
        isHashed = isContainer && (HashMap.class.isAssignableFrom(type) || HashSet.class.isAssignableFrom(type));
        isView = kind == Kind.ENTRY
            || (kind == Kind.LIST || kind == Kind.SET || kind == Kind.MAP) && !base.getName().matches(OWNERS);
    }

    static boolean isOfJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader != Shape.class.getClassLoader() && (loader == null || !LOADER_OF_COPIES.equals(loader.getName()));
    }

    /** The base is the nearest class of the JDK. If that is abstract, the items are in the program's fields. */
    private static Kind kindOf(Class<?> type, Class<?> base) {
        if (type.isArray()) return Kind.ARRAY;
        if (base == Record.class) return Kind.RECORD;
        if (base == Enum.class || isOfJdk(type) && Enum.class.isAssignableFrom(type)) return Kind.ENUM;
        if (Throwable.class.isAssignableFrom(base)) return Kind.ERROR;
        if (Modifier.isAbstract(base.getModifiers())) return Kind.OBJECT;
        if (Set.class.isAssignableFrom(base)) return Kind.SET;
        if (Collection.class.isAssignableFrom(base)) return Kind.LIST;
        if (Map.class.isAssignableFrom(base)) return Kind.MAP;
        if (Map.Entry.class.isAssignableFrom(base)) return Kind.ENTRY;
        if (base == StringBuilder.class || base == StringBuffer.class) return Kind.CHARS;
        if (List.of(Optional.class, AtomicInteger.class, AtomicLong.class, AtomicBoolean.class,
            AtomicReference.class).contains(base)) return Kind.BOX;
        return type.getName().matches(TEXTS) ? Kind.TEXT : Kind.OBJECT;
    }

    private void addFields(Class<?> owner, boolean statics) {
        if (!statics && owner.getSuperclass() != null) addFields(owner.getSuperclass(), false);
        for (Field field : isOfJdk(owner) ? owner.getFields() : owner.getDeclaredFields()) {
            boolean isWanted = Modifier.isStatic(field.getModifiers()) == statics
                && field.getDeclaringClass() == owner && !(statics && field.isSynthetic());
            if (isWanted && field.trySetAccessible()) fields.add(field);
        }
    }

    /** Whether it has no cells at all. */
    boolean isBlank() {
        return fields.isEmpty() && !hasHiddenState && (kind == Kind.OPAQUE || kind == Kind.OBJECT);
    }

    /** Whether a cell holds a primitive or a text, whose object is made when it is read. */
    boolean isPrimitive(int cell) {
        if (cell < fields.size()) return fields.get(cell).getType().isPrimitive();
        return switch (kind) {
            case CHARS, ENUM, TEXT, OPAQUE -> true;
            case ARRAY -> type.getComponentType().isPrimitive();
            case BOX -> Number.class.isAssignableFrom(type);
            case ERROR -> cell == fields.size();
            default -> false;
        };
    }

    /** The cells as they are now, or null if they cannot be read, as with a stale subList. Throws `Busy`. */
    List<Object> read(Object object) {
        try {
            List<Object> cells = new ArrayList<>(fields.size());
            for (int i = 0; i < fields.size(); i++) cells.add(fields.get(i).get(object));
            return addItems(object, cells) ? cells : null;
        } catch (Jdk.Busy busy) {
            throw busy;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError | InternalError unreadable) {
            // Since JDK 18, no field can be read of a class whose initialiser has failed.
            return null;
        }
    }

    private boolean addItems(Object object, List<Object> cells) throws ReflectiveOperationException {
        switch (kind) {
            case ARRAY -> {
                if (Array.getLength(object) > MAX_ITEMS) return false;
                if (object instanceof Object[] items) cells.addAll(Arrays.asList(items));
                // Reflection is slow, and most arrays of numbers are of this type.
                else if (object instanceof int[] numbers) for (int each : numbers) cells.add(each);
                else for (int i = 0, n = Array.getLength(object); i < n; i++) cells.add(Array.get(object, i));
            }
            case LIST, SET -> {
                if (isOverridden("size", "iterator", "toArray")) return false;
                if (Jdk.sizeOf(object) > MAX_ITEMS) return false;
                cells.addAll(Arrays.asList(Jdk.itemsOf(object)));
            }
            case MAP -> {
                if (isOverridden("size", "entrySet") || Jdk.sizeOf(object) > MAX_ITEMS) return false;
                for (var entry : ((Map<?, ?>) Jdk.unwrapped(object)).entrySet()) {
                    cells.add(entry.getKey());
                    cells.add(entry.getValue());
                }
            }
            case CHARS -> {
                for (char letter : Jdk.substring(object, 0, Jdk.sizeOf(object)).toCharArray()) cells.add(letter);
            }
            case ENTRY -> Collections.addAll(cells, ((Map.Entry<?, ?>) object).getKey(), ((Map.Entry<?, ?>) object).getValue());
            case BOX -> cells.add(object instanceof Optional<?> o ? o.orElse(null) : type.getMethod("get").invoke(object));
            case ENUM -> Collections.addAll(cells, ((Enum<?>) object).name(), ((Enum<?>) object).ordinal());
            case ERROR -> {
                if (hidesMessage()) break;
                Collections.addAll(cells, ((Throwable) object).getMessage(), ((Throwable) object).getCause());
            }
            case TEXT -> cells.add(object.toString());
            default -> {
                if (hasHiddenState) cells.addAll(HiddenState.read(object));
            }
        }
        return true;
    }

    /** Whether it is an exception whose message or cause comes from the program's own method. */
    boolean hidesMessage() {
        return isOverridden("getMessage", "getCause");
    }

    /** The program's own methods may have effects, so the recorder calls none. */
    private boolean isOverridden(String... methods) {
        if (isOfJdk(type)) return false;
        try {
            for (String name : methods) if (!isOfJdk(type.getMethod(name).getDeclaringClass())) return true;
            return false;
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Writes the shape's number, and the first time what it stands for. */
    void describe(Log log, boolean isNew) {
        log.number(number);
        if (!isNew) return;
        log.text(isMock ? type.getName() + " (mock)" : type.getName()).number(kind.ordinal()).number(isPartial ? 1 : 0).number(fields.size());
        for (Field field : fields) log.text(field.getDeclaringClass().getName()).text(field.getName());
    }
}
