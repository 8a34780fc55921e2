package boardglass.runtime;

import java.lang.reflect.Field;
import java.security.*;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/** With a seed, these stand in for the JDK's unseeded chance. chance.ts puts in the calls. */
public final class Chance {
    private static final Random seeds = new Random(Long.getLong("boardglass.seed", 0));
    private static final ThreadLocal<Boolean> isSeeded = new ThreadLocal<>();

    public static long nextSeed() {
        return seeds.nextLong();
    }

    public static double random() {
        return seeds.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, seeds);
    }

    public static RandomGenerator generator() {
        return new Random(nextSeed());
    }

    /** A ThreadLocalRandom refuses a seed, but it keeps its state in the thread. */
    public static ThreadLocalRandom threadLocal() throws ReflectiveOperationException {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        if (isSeeded.get() == null) {
            isSeeded.set(true);
            Field state = Thread.class.getDeclaredField("threadLocalRandomSeed");
            state.setAccessible(true);
            state.setLong(Thread.currentThread(), nextSeed());
        }
        return random;
    }

    /** Of the JDK's secure generators, only this one repeats itself. */
    public static SecureRandom secure() throws NoSuchAlgorithmException {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(nextSeed());
        return random;
    }
}
