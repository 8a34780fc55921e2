package boardglass.runtime;

import java.io.*;
import java.util.concurrent.*;

/**
 * System.in under `debug`. It asks the command for each line when the program needs that, so the
 * page can say that the program waits. keyboard.ts is the other end.
 */
final class Keyboard extends Input {
    private static final int STOP = 3, END_OF_INPUT = 4, ASK = 5;

    private final OutputStream command = new FileOutputStream(FileDescriptor.err);
    private final BlockingQueue<byte[]> answers = new LinkedBlockingQueue<>();
    private boolean hasAsked;

    Keyboard() {
        Thread listener = new Thread(this::listen, "boardglass keyboard");
        listener.setDaemon(true);
        listener.start();
    }

    @Override byte[] nextLine() throws IOException {
        ask();
        try {
            byte[] line = answers.take();
            hasAsked = false;
            // The output has the line where a terminal would have shown it.
            if (line.length > 0) Recorder.printed(Output.OUT, line);
            return line;
        } catch (InterruptedException interruption) {
            throw new InterruptedIOException();
        }
    }

    @Override boolean isLineReady() throws IOException {
        ask();
        return !answers.isEmpty();
    }

    private void ask() throws IOException {
        if (!hasAsked) command.write(ASK);
        hasAsked = true;
    }

    /** Windows has no signal that lets a JVM save its log, so the order to stop comes this way too. */
    private void listen() {
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        try {
            for (int next = source.read(); next >= 0 && next != STOP; next = source.read()) {
                if (next != END_OF_INPUT) answer.write(next);
                if (next != END_OF_INPUT && next != '\n') continue;
                answers.add(answer.toByteArray());
                answer.reset();
            }
        } catch (IOException commandIsGone) {
            // Then nobody waits for the run either.
        }
        System.exit(130);
    }
}
