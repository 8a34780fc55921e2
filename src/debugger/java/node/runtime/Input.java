package boardglass.runtime;

import java.io.*;

/**
 * System.in, a line at a time as from a terminal. A program that makes a new Scanner for each move
 * would otherwise lose the rest of a file to the first one.
 */
class Input extends InputStream {
    final InputStream source = System.in;
    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
    private boolean wasPolled;

    /** The next line with its line break, or no bytes at the end of the input. */
    byte[] nextLine() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int next = 0; next != '\n' && (next = source.read()) >= 0; ) bytes.write(next);
        return bytes.toByteArray();
    }

    boolean isLineReady() throws IOException {
        return source.available() > 0;
    }

    @Override public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
    }

    @Override public synchronized int read(byte[] bytes, int from, int count) throws IOException {
        wasPolled = false;
        if (count == 0) return 0;
        if (line.available() == 0) line = new ByteArrayInputStream(nextLine());
        return line.read(bytes, from, count);
    }

    /** A Reader calls this once after each read. Only a program that calls again wants a line. */
    @Override public synchronized int available() throws IOException {
        if (wasPolled && line.available() == 0 && isLineReady()) line = new ByteArrayInputStream(nextLine());
        wasPolled = true;
        return line.available();
    }
}
