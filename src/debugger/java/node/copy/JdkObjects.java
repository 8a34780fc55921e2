package boardglass.runtime;

import boardglass.runtime.State.Node;
import java.io.*;
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/** Makes the objects of the JDK that hold no items: constants, lambdas, formats, and values that their text describes. */
final class JdkObjects {
    private static final Pattern LAMBDA_CLASS = Pattern.compile("\\$Proxy\\d|\\$\\$Lambda");

    /** Gives null for an object that is to be allocated and filled, and throws if it cannot be copied. */
    @SuppressWarnings({"unchecked", "rawtypes"})
    static Object create(Node node, State state) throws ReflectiveOperationException {
        Map<String, String> insides = node.insides;
        if (insides.containsKey("unreadable") || insides.containsKey("mock")) throw new InstantiationException();
        if (insides.containsKey("lambda")) return lambdaOf(node, state);
        if (insides.containsKey("constant")) {
            String[] name = Words.textOf(insides.get("constant")).split(":");
            Object constant = Memory.get(null, state.classOf(name[0]), name[1]);
            if (node.type.isInstance(constant) || constant instanceof PrintStream) return constant;
            throw new InstantiationException();
        }
        switch (node.kind) {
            case "enum":
                return Enum.valueOf((Class) (node.type.isEnum() ? node.type : node.type.getSuperclass()), (String) state.itemsOf(node).get(0));
            case "text":
                Object value = fromText(node, state);
                if (value.toString().equals(state.itemsOf(node).get(0))) return value;
                throw new InstantiationException();
            case "opaque":
                if (insides.containsKey("pattern")) {
                    return Pattern.compile((String) state.valueOf(insides.get("pattern")), (int) state.valueOf(insides.get("flags")));
                }
                if (insides.containsKey("name")) return java.util.logging.Logger.getLogger(Words.textOf(insides.get("name")));
                if (HiddenState.isIn(node.type)) return fromHiddenState(node.type, state.itemsOf(node));
                if (insides.isEmpty() && node.type != Object.class) throw new InstantiationException();
                return null;
            case "object":
                if (Shape.isOfJdk(node.type) && instanceFieldsOf(node.type).size() > node.fields.size()) throw new InstantiationException();
                return null;
            default:
                return null;
        }
    }

    /** Each JVM draws a number from which `Set.of` and `Map.of` take their order. */
    static void orderSetsBy(long salt) {
        Class<?> collections = List.of().getClass().getEnclosingClass();
        Memory.set(null, collections, "SALT32L", salt);
        Memory.set(null, collections, "REVERSE", (salt & 1) == 0);
    }

    static List<Field> instanceFieldsOf(Class<?> type) {
        return Memory.fieldsOf(type).values().stream().filter(field -> !Modifier.isStatic(field.getModifiers())).toList();
    }

    private static Object fromHiddenState(Class<?> type, List<Object> cells) throws ReflectiveOperationException {
        if (type == Date.class) return new Date((long) cells.get(0));
        if (type == Random.class) {
            if (Boolean.getBoolean("boardglass.drawsUnseen")) throw new InstantiationException();
            Random random = new Random();
            Memory.set(random, type, "seed", new AtomicLong((long) cells.get(0)));
            Memory.set(random, type, "haveNextNextGaussian", cells.get(1));
            Memory.set(random, type, "nextNextGaussian", cells.get(2));
            return random;
        }
        try {
            return new ObjectInputStream(new ByteArrayInputStream(((String) cells.get(0)).getBytes(StandardCharsets.ISO_8859_1))).readObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object fromText(Node node, State state) throws ReflectiveOperationException {
        String text = (String) state.itemsOf(node).get(0);
        if (node.type == Class.class) return state.classOf(text.replaceFirst("^(class|interface) ", ""));
        if (node.type == Locale.class) return Locale.forLanguageTag(Words.textOf(node.insides.get("name")));
        if (Path.class.isAssignableFrom(node.type)) return Path.of(text);
        if (node.insides.containsKey("argb")) {
            return node.type.getConstructor(int.class, boolean.class).newInstance(state.valueOf(node.insides.get("argb")), true);
        }
        for (Method method : node.type.getMethods()) {
            boolean takesText = method.getParameterCount() == 1 && method.getParameterTypes()[0].isInstance(text);
            if (takesText && method.getName().matches("parse|fromString")) return method.invoke(null, text);
        }
        return node.type.getConstructor(String.class).newInstance(text);
    }

    /** Whether an object is a lambda or the copy of one. The program's own proxies cannot be copied. */
    static boolean isLambda(Object object) {
        return object instanceof Proxy && !(object instanceof java.lang.annotation.Annotation) || object != null && object.getClass().isHidden();
    }

    /** Whether a text or a class has the name of such an object's class, as `Object::getClass` gives it without a probe. */
    static boolean namesLambda(Object value) {
        return (value instanceof String || value instanceof Class) && LAMBDA_CLASS.matcher(value.toString()).find();
    }

    /** Its insides name its interface and the method that it calls, and then come the values that it has captured. */
    private static Object lambdaOf(Node node, State state) throws ReflectiveOperationException {
        String[] words = Words.textOf(node.insides.get("lambda")).split(" ");
        Class<?> owner = state.classOf(words[1].replace('/', '.'));
        MethodType type = MethodType.fromMethodDescriptorString(words[3], state.classOf(node.className.split("\\$\\$Lambda")[0]).getClassLoader());
        MethodHandle target;
        try {
            target = words[2].equals("<init>") ? Memory.LOOKUP.findConstructor(owner, type) : Memory.LOOKUP.findStatic(owner, words[2], type);
        } catch (IllegalAccessException isNotStatic) {
            target = Memory.LOOKUP.findVirtual(owner, words[2], type);
        }
        Object[] captured = node.insides.values().stream().skip(1).map(state::valueOf).toArray();
        MethodHandle bound = MethodHandles.insertArguments(target.asFixedArity(), 0, captured);
        Class<?> face = state.classOf(words[0]);
        return Proxy.newProxyInstance(face.getClassLoader(), new Class<?>[] {face}, (lambda, method, values) -> {
            if (method.isDefault()) return InvocationHandler.invokeDefault(lambda, method, values);
            if (method.getDeclaringClass() != Object.class) {
                return bound.asType(bound.type().changeReturnType(method.getReturnType())).invokeWithArguments(values);
            }
            if (method.getName().equals("toString")) throw Copy.refuse(Copy.NEEDS_LAMBDA_CLASS);
            if (method.getName().equals("hashCode")) return System.identityHashCode(lambda);
            Copy.compares(lambda, values[0]);
            return lambda == values[0];
        });
    }
}
