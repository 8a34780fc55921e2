package boardglass.runtime;

import java.io.*;
import java.util.*;

/**
 * The bytes of a recording, which read-log.ts reads. They are events made of seven-bit numbers: a step,
 * entering or leaving a call, a store, a change to an object's cells, output, or a change of thread.
 */
final class Log {
    enum Event { END, ENTER, LEAVE, STORE, SET, SPLICE, PRINT, UNSEEN, MISSED_THREAD, FAIL, THREAD, HASHES, TEST, INSIDES, LITERALS }

    enum Tag { NULL, FALSE, TRUE, INT, LONG, DOUBLE, FLOAT, CHAR, SHORT, BYTE, STRING, OBJECT, INSTANCE, RECENT }

    /** The numbers from here on are steps. */
    private static final int FIRST_STEP = 16;

    private final OutputStream file;
    private final Map<String, Integer> strings = new HashMap<>();
    /** The strings and boxes that were logged last, each in the place that its identity hash gives. */
    private final Object[] recent = new Object[1 << 12];
    private byte[] buffer = new byte[1 << 17];
    private int length;
    private int threads;
    private CallStack loggedThread;
    /** The thread that the next events belong to. */
    CallStack thread;
    long saved;

    Log(String path) {
        try {
            file = new FileOutputStream(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Log event(Event event) {
        beginEvent();
        return number(event.ordinal());
    }

    /** A step and its site share one number, as steps are most of a recording. */
    void step(int site) {
        beginEvent();
        number(FIRST_STEP + site);
    }

    /** Saves only between events, so that the file is readable however the JVM ends. */
    private void beginEvent() {
        if (length > 1 << 16) save();
        if (thread == loggedThread) return;
        loggedThread = thread;
        if (thread.number < 0) thread.number = threads++;
        number(Event.THREAD.ordinal()).number(thread.number).text(thread.thread.getName());
    }

    Log tag(Tag tag) {
        return number(tag.ordinal());
    }

    /** Seven bits a byte, lowest first. The 32 bits count as unsigned. */
    Log number(int number) {
        if (length + 5 > buffer.length) buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        for (; (number & ~127) != 0; number >>>= 7) buffer[length++] = (byte) (number | 128);
        buffer[length++] = (byte) number;
        return this;
    }

    /** A text's number, and its characters if it is new. */
    Log text(String text) {
        Integer known = strings.putIfAbsent(text, strings.size());
        if (known != null) return number(known);
        number(strings.size() - 1).number(text.length());
        for (int i = 0; i < text.length(); i++) number(text.charAt(i));
        return this;
    }

    /** Whether something is recorded by its value, and has no cells. */
    static boolean isPlain(Object value) {
        return value == null || value instanceof Integer || value instanceof String
            || value instanceof Boolean || value instanceof Character || value instanceof Double
            || value instanceof Long || value instanceof Float || value instanceof Short
            || value instanceof Byte;
    }

    /** A string or a box with its identity, which `==` can tell from that of an equal one. */
    void instance(Object value) {
        if (value == null || isCachedBox(value)) {
            plain(value);
            return;
        }
        int hash = System.identityHashCode(value), place = hash % recent.length;
        if (recent[place] == value) tag(Tag.RECENT).number(place);
        else tag(Tag.INSTANCE).number(hash).plain(recent[place] = value);
    }

    private static boolean isCachedBox(Object value) {
        if (value instanceof Integer i) return value == Integer.valueOf((int) i);
        if (value instanceof Character c) return value == Character.valueOf((char) c);
        if (value instanceof Long l) return value == Long.valueOf((long) l);
        if (value instanceof Short s) return value == Short.valueOf((short) s);
        return value == Boolean.TRUE || value == Boolean.FALSE || value instanceof Byte;
    }

    /** Tells which strings are the ones that literals give. Asking any earlier could change what `intern` answers. */
    void literals() {
        List<String> literals = new ArrayList<>();
        for (String text : strings.keySet()) {
            String copy = new String(text), literal = copy.intern();
            if (literal != copy) literals.add(literal);
        }
        event(Event.LITERALS).number((int) Insides.salt()).number(literals.size());
        for (String literal : literals) number(System.identityHashCode(literal)).text(literal);
    }

    void plain(Object value) {
        if (value == null) tag(Tag.NULL);
        else if (value instanceof Integer i) tag(Tag.INT).number(i);
        else if (value instanceof String s) tag(Tag.STRING).text(s);
        else if (value instanceof Boolean b) tag(b ? Tag.TRUE : Tag.FALSE);
        else if (value instanceof Character c) tag(Tag.CHAR).number(c);
        else if (value instanceof Long l) tag(Tag.LONG).wide(l);
        else if (value instanceof Double d) tag(Tag.DOUBLE).wide(Double.doubleToLongBits(d));
        else if (value instanceof Float f) tag(Tag.FLOAT).number(Float.floatToIntBits(f));
        else tag(value instanceof Short ? Tag.SHORT : Tag.BYTE).number(((Number) value).intValue());
    }

    private void wide(long bits) {
        number((int) (bits >>> 32)).number((int) bits);
    }

    void save() {
        try {
            file.write(buffer, 0, length);
        } catch (IOException full) {
            // The program must not catch what is none of its doing. A log without an end tells.
            Runtime.getRuntime().halt(1);
        }
        saved += length;
        length = 0;
    }
}
