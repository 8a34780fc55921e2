package boardglass.runtime;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.*;
import java.util.*;
import jdk.internal.misc.Unsafe;

/** Makes objects without constructors, and reads and writes fields however private or final they are. */
final class Memory {
    private static final Unsafe UNSAFE = Unsafe.getUnsafe();
    static final MethodHandles.Lookup LOOKUP = (MethodHandles.Lookup) get(null, MethodHandles.Lookup.class, "IMPL_LOOKUP");
    private static final int HASH_SHIFT = findHashShift();

    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new LinkedHashMap<>(type.getSuperclass() == null ? Map.of() : get(type.getSuperclass()));
            for (Field field : type.getDeclaredFields()) fields.put(type.getName() + ":" + field.getName(), field);
            return fields;
        }
    };

    /** The fields of a class and its superclasses, by names such as `ludo.Token:square`. */
    static Map<String, Field> fieldsOf(Class<?> type) {
        return FIELDS.get(type);
    }

    static Object allocate(Class<?> type) throws InstantiationException {
        return UNSAFE.allocateInstance(type);
    }

    static boolean isInitialised(Class<?> type) {
        return !UNSAFE.shouldBeInitialized(type);
    }

    static Object get(Object object, Class<?> owner, String name) {
        return get(object, fieldOf(owner, name));
    }

    static void set(Object object, Class<?> owner, String name, Object value) {
        set(object, fieldOf(owner, name), value);
    }

    static Object get(Object object, Field field) {
        Object base = baseOf(object, field);
        long offset = offsetOf(field);
        return switch (field.getType().isPrimitive() ? field.getType().getName() : "") {
            case "boolean" -> UNSAFE.getBoolean(base, offset);
            case "byte" -> UNSAFE.getByte(base, offset);
            case "short" -> UNSAFE.getShort(base, offset);
            case "char" -> UNSAFE.getChar(base, offset);
            case "int" -> UNSAFE.getInt(base, offset);
            case "long" -> UNSAFE.getLong(base, offset);
            case "float" -> UNSAFE.getFloat(base, offset);
            case "double" -> UNSAFE.getDouble(base, offset);
            default -> UNSAFE.getReference(base, offset);
        };
    }

    /** It does not check a reference's type, so any field can hold an `Unknown`. */
    static void set(Object object, Field field, Object value) {
        Object base = baseOf(object, field);
        long offset = offsetOf(field);
        switch (field.getType().isPrimitive() ? field.getType().getName() : "") {
            case "boolean" -> UNSAFE.putBoolean(base, offset, (Boolean) value);
            case "byte" -> UNSAFE.putByte(base, offset, (Byte) value);
            case "short" -> UNSAFE.putShort(base, offset, (Short) value);
            case "char" -> UNSAFE.putChar(base, offset, (Character) value);
            case "int" -> UNSAFE.putInt(base, offset, (Integer) value);
            case "long" -> UNSAFE.putLong(base, offset, (Long) value);
            case "float" -> UNSAFE.putFloat(base, offset, (Float) value);
            case "double" -> UNSAFE.putDouble(base, offset, (Double) value);
            default -> UNSAFE.putReference(base, offset, value);
        }
    }

    /** Gives an object, which may be of a subclass, the fields of another. */
    static void copyFields(Object from, Object to) {
        for (Field field : fieldsOf(from.getClass()).values()) {
            if (!Modifier.isStatic(field.getModifiers())) set(to, field, get(from, field));
        }
    }

    /** The JVM keeps an identity hash in the object's first word. It orders maps, and shows in `Token@1b6d3586`. */
    static void setIdentityHash(Object object, int hash) {
        long others = UNSAFE.getLong(object, 0) & ~((long) Integer.MAX_VALUE << HASH_SHIFT);
        UNSAFE.putLong(object, 0, others | (long) hash << HASH_SHIFT);
    }

    private static int findHashShift() {
        Object sample = new Object();
        int hash = System.identityHashCode(sample);
        for (int shift = 0; shift <= 32; shift++) {
            if ((UNSAFE.getLong(sample, 0) >>> shift & Integer.MAX_VALUE) == hash) return shift;
        }
        throw new Refusal("this JVM keeps its objects in a way that Boardglass does not know");
    }

    private static Object baseOf(Object object, Field field) {
        if (!Modifier.isStatic(field.getModifiers())) return object;
        UNSAFE.ensureClassInitialized(field.getDeclaringClass());
        return UNSAFE.staticFieldBase(field);
    }

    private static long offsetOf(Field field) {
        return Modifier.isStatic(field.getModifiers()) ? UNSAFE.staticFieldOffset(field) : UNSAFE.objectFieldOffset(field);
    }

    private static Field fieldOf(Class<?> owner, String name) {
        try {
            return owner.getDeclaredField(name);
        } catch (NoSuchFieldException e) {
            throw new Refusal("this JDK's " + owner.getSimpleName() + " is not as Boardglass knows it");
        }
    }
}
