package boardglass.runtime;

import java.io.IOException;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/**
 * Loads the program's classes, with those of one watch in their place. A class that was initialised at
 * the step comes without its initialiser, as its static fields are copied. Any other runs it when it is used.
 */
final class ProgramLoader extends ClassLoader {
    private static final String PROGRAM = "program";
    private static final int KEPT = 40;
    /** A condition is run at many steps, and loading takes longer than running. */
    private static final Map<String, ProgramLoader> recent = new LinkedHashMap<>(KEPT, 1, true);

    /** The JDK remembers an enum's constants, so each copy uses the same objects. */
    final Map<String, Object> constants = new HashMap<>();
    private final String folder;
    private final Set<String> initialised;
    private final Map<String, Class<?>> classes = new HashMap<>();
    /** The classes with static state that the next copy cannot replace. An interface's fields stay final. */
    private final List<Class<?>> lasting = new ArrayList<>();

    static ProgramLoader of(String folder, Set<String> initialised) {
        ProgramLoader loader = recent.get(folder);
        if (loader == null || !loader.initialised.equals(initialised) || loader.isUsedUp()) {
            recent.put(folder, loader = new ProgramLoader(folder, initialised));
        }
        if (recent.size() > KEPT) recent.remove(recent.keySet().iterator().next());
        return loader;
    }

    private ProgramLoader(String folder, Set<String> initialised) {
        super(Shape.LOADER_OF_COPIES, ProgramLoader.class.getClassLoader());
        this.folder = folder;
        this.initialised = initialised;
    }

    boolean isUsedUp() {
        return lasting.stream().anyMatch(Memory::isInitialised);
    }

    Class<?> classOf(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) classes.put(name, Class.forName(name, false, this));
        return classes.get(name);
    }

    @Override protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> known = findLoadedClass(name);
        if (known != null) return known;
        Path file = name.startsWith("java.") ? null : fileOf(name, ".class");
        if (file == null || !Files.exists(file)) return super.loadClass(name, resolve);
        try {
            Path withoutInitialiser = fileOf(name, ".state");
            boolean hasState = Files.exists(withoutInitialiser), isCopied = initialised.contains(name);
            byte[] bytes = Files.readAllBytes(hasState && isCopied ? withoutInitialiser : file);
            Class<?> type = defineClass(name, bytes, 0, bytes.length);
            if (hasState && (!isCopied || type.isInterface())) lasting.add(type);
            return type;
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private Path fileOf(String className, String ending) {
        Path own = Path.of(folder, className + ending);
        return Files.exists(own) ? own : Path.of(PROGRAM, className + ending);
    }

    static boolean isOfProgram(Class<?> type) {
        return type.getClassLoader() instanceof ProgramLoader;
    }

    /** The class of the JDK in which a call would work on fields that no copy has, if any. */
    static Class<?> unrecordedBase(Object receiver, String method) {
        Class<?> type = receiver.getClass();
        if (!isOfProgram(type) || !Shape.of(receiver).isPartial || method.equals("getClass")) return null;
        for (; !Shape.isOfJdk(type); type = type.getSuperclass()) {
            for (Method own : type.getDeclaredMethods()) if (own.getName().equals(method)) return null;
        }
        boolean hasState = Memory.fieldsOf(type).values().stream().anyMatch(field -> !Modifier.isStatic(field.getModifiers()));
        return hasState && !type.getName().startsWith("java.util.Abstract") ? type : null;
    }
}
