package boardglass.runtime;

import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Reads objects of the JDK without waiting for their locks. The thread that holds one may be waiting
 * for the recorder, and then neither would ever go on.
 */
final class Jdk {
    /** The object is locked just now. */
    static final class Busy extends RuntimeException {
        Busy() {
            super(null, null, false, false);
        }
    }

    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override protected Map<String, Field> computeValue(Class<?> type) {
            Map<String, Field> fields = new HashMap<>();
            if (type.getSuperclass() != null) fields.putAll(get(type.getSuperclass()));
            if (!Shape.isOfJdk(type)) return fields;
            for (Field field : type.getDeclaredFields()) if (field.trySetAccessible()) fields.put(field.getName(), field);
            return fields;
        }
    };

    /** A field that a class of the JDK declares or inherits, or null. */
    static Field field(Class<?> type, String name) {
        return FIELDS.get(type).get(name);
    }

    /** The value of such a field, or null if there is none. */
    static Object get(Object object, String name) {
        return get(object, field(object.getClass(), name));
    }

    static Object get(Object object, Field field) {
        try {
            return field == null ? null : field.get(object);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** What is inside wrappers such as synchronizedList, and the items of a Vector or of a part of one. */
    static Object unwrapped(Object object) {
        if (object instanceof Vector)
            return Arrays.asList((Object[]) get(object, "elementData")).subList(0, (int) get(object, "elementCount"));
        String name = object.getClass().getName();
        if (name.startsWith("java.util.AbstractList$") && get(object, "root") instanceof Vector<?> root) {
            if (!get(object, "modCount").equals(get(root, "modCount"))) throw new ConcurrentModificationException();
            int offset = (int) get(object, "offset");
            return ((List<?>) unwrapped(root)).subList(offset, offset + (int) get(object, "size"));
        }
        boolean isWrapper = name.startsWith("java.util.Collections$Synchronized")
            || name.startsWith("java.util.Collections$Unmodifiable") && !name.endsWith("EntrySet");
        return isWrapper ? unwrapped(get(object, object instanceof Map ? "m" : "c")) : object;
    }

    static int sizeOf(Object container) {
        // A test for a class is much quicker than one for an interface.
        if (container instanceof ArrayList<?> list) return list.size();
        if (container instanceof HashMap<?, ?> map) return map.size();
        if (container instanceof Hashtable && !(container instanceof Properties) || container instanceof StringBuffer)
            return (int) get(container, "count");
        if (container instanceof CharSequence text) return text.length();
        Object items = unwrapped(container);
        if (items != container) return sizeOf(items);
        if (items instanceof Map<?, ?> map) return map.size();
        List<ReentrantLock> locks = lock(items);
        try {
            return ((Collection<?>) items).size();
        } finally {
            for (ReentrantLock lock : locks) lock.unlock();
        }
    }

    static Object[] itemsOf(Object collection) {
        if (collection instanceof ArrayList<?> list) return list.toArray();
        Object items = unwrapped(collection);
        List<ReentrantLock> locks = lock(items);
        try {
            return ((Collection<?>) items).toArray();
        } finally {
            for (ReentrantLock lock : locks) lock.unlock();
        }
    }

    private static List<ReentrantLock> lock(Object collection) {
        if (!(collection instanceof BlockingQueue)) return Collections.emptyList();
        List<ReentrantLock> locks = new ArrayList<>();
        for (String name : List.of("lock", "putLock", "takeLock")) {
            if (!(get(collection, name) instanceof ReentrantLock lock)) continue;
            if (!lock.tryLock()) {
                for (ReentrantLock taken : locks) taken.unlock();
                throw new Busy();
            }
            locks.add(lock);
        }
        return locks;
    }

    /** Some characters of a StringBuilder or a StringBuffer. */
    static String substring(Object text, int from, int to) {
        if (text instanceof StringBuilder builder) return builder.substring(from, to);
        try {
            return (String) Buffers.SUBSTRING.invoke(text, from, to);
        } catch (Throwable changing) {
            throw new Busy();
        }
    }

    private static final class Buffers {
        static final MethodHandle SUBSTRING;

        static {
            try {
                Class<?> type = StringBuffer.class;
                SUBSTRING = MethodHandles.privateLookupIn(type, MethodHandles.lookup()).findSpecial(
                    type.getSuperclass(), "substring", MethodType.methodType(String.class, int.class, int.class), type);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** Until a class is initialised, only the thread that initialises it can read its static fields. */
    static boolean isInitialised(Class<?> type) {
        try {
            Class<?> unsafe = Class.forName("jdk.internal.misc.Unsafe");
            Object instance = unsafe.getMethod("getUnsafe").invoke(null);
            return !(boolean) unsafe.getMethod("shouldBeInitialized", Class.class).invoke(instance, type);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
