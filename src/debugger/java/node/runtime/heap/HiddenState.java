package boardglass.runtime;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.concurrent.atomic.AtomicLong;

/** The cells of the JDK's objects that change, and that no pane shows but a copy needs. */
final class HiddenState {
    static boolean isIn(Class<?> type) {
        return type == Random.class || type == Date.class || type.getName().equals("java.text.DecimalFormat");
    }

    static List<Object> read(Object object) {
        if (object instanceof Random) {
            long seed = ((AtomicLong) Jdk.get(object, "seed")).get();
            return List.of(seed, Jdk.get(object, "haveNextNextGaussian"), Jdk.get(object, "nextNextGaussian"));
        }
        if (object instanceof Date date) return List.of(date.getTime());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
            stream.writeObject(object);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.of(bytes.toString(StandardCharsets.ISO_8859_1));
    }
}
