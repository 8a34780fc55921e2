package boardglass.runtime;

import java.util.*;

/** What the log says of one object, or of the static fields of one class. */
final class Shadow {
    final Object object;
    final Shape shape;
    final int id;
    List<Object> cells = Collections.emptyList();
    /** The values that Insides.java has given, once they are logged. */
    List<Object> insides;
    /** Of a HashMap or a HashSet. */
    HashTable table;
    /** Of an entry of a map: the key under which `MapEntries` has it, or else this shadow itself. */
    Object filedKey = this;
    /** An unreachable object is not compared, until it turns up again. */
    boolean isLive;
    boolean isReadable = true;
    /** Whether something without probes writes it, so that it is compared at every step. */
    boolean isWatched;
    /** Whether a library may have kept it, and so may write it in any later call. */
    boolean isEntrusted;
    /** Whether it waits to be compared at the next step. */
    boolean isSuspect;
    /** Whether its comparison has been put off. */
    boolean isOverdue;
    int comparedAt;
    /** How many library calls that may write it are under way. */
    int loans;
    /** Counts its loans and comparisons, so that a loan can tell whether anything has come between. */
    int version;
    /** Of static fields: the thread that may still be running the static initialiser. */
    Thread initialiser;

    Shadow(Object object, Shape shape, int id) {
        this.object = object;
        this.shape = shape;
        this.id = id;
    }
}
