package boardglass.runtime;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** System.out or System.err. It logs what is printed, and then passes it on. */
final class Output extends FileOutputStream {
    /** The numbers of the two in the log. */
    static final int OUT = 0, ERR = 1;

    private final int channel;

    static PrintStream to(int channel) {
        return new PrintStream(new Output(channel), true, StandardCharsets.UTF_8);
    }

    private Output(int channel) {
        super(channel == OUT ? FileDescriptor.out : FileDescriptor.err);
        this.channel = channel;
    }

    @Override public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override public void write(byte[] bytes, int from, int count) throws IOException {
        Recorder.printed(channel, Arrays.copyOfRange(bytes, from, from + count));
        super.write(bytes, from, count);
    }
}
