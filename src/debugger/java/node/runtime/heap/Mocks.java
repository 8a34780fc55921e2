package boardglass.runtime;

import java.lang.reflect.*;

/** Tells Mockito's mocks and spies from other objects. Their methods do not do what their class says. */
final class Mocks {
    /** Null unless the program has Mockito 2 or later. */
    private static final Method IS_MOCK = findIsMock();
    private static boolean isInUse;

    private static Method findIsMock() {
        try {
            Class<?> util = Class.forName("org.mockito.internal.util.MockUtil", false, Mocks.class.getClassLoader());
            Method method = util.getMethod("isMock", Object.class);
            return Modifier.isStatic(method.getModifiers()) ? method : null;
        } catch (ReflectiveOperationException | LinkageError absent) {
            return null;
        }
    }

    static boolean isMock(Object object) {
        if (isSubclass(object.getClass())) return true;
        // Since Mockito 5 a mock has the very class that it mocks. Asking too early would start Mockito.
        if (IS_MOCK == null || object instanceof Class) return false;
        isInUse = isInUse || Jdk.isInitialised(IS_MOCK.getDeclaringClass());
        try {
            return isInUse && (boolean) IS_MOCK.invoke(null, object);
        } catch (ReflectiveOperationException unknown) {
            return false;
        }
    }

    /** The class or interface that the mocks of some class stand for. */
    static Class<?> mockedBy(Class<?> type) {
        if (!isSubclass(type)) return type;
        return type.getSuperclass() == Object.class ? type.getInterfaces()[0] : type.getSuperclass();
    }

    private static boolean isSubclass(Class<?> type) {
        String name = type.getName();
        return name.indexOf('$') >= 0 && (name.contains("$MockitoMock$") || name.contains("$$EnhancerByMockito"));
    }
}
