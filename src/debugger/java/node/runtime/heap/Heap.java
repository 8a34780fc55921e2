package boardglass.runtime;

import boardglass.runtime.Log.Event;
import java.lang.reflect.Array;
import java.util.*;

/** Keeps a shadow of each object that the program can reach, and logs how the two come to differ. */
final class Heap {
    /**
     * Comparing a long collection at every step would make a run quadratic. So each step earns the
     * comparison of some cells, and a long collection is not known while they are used up.
     */
    private static final int LONG = 2000, CELLS_PER_STEP = 50, MOST_SAVED_CELLS = 20_000_000;
    private static final int STEPS_PER_AUDIT = 2000;

    private final Log log;
    private final Map<Object, Shadow> shadows = new IdentityHashMap<>(1 << 14);
    private final Map<String, Shadow> statics = new HashMap<>();
    private final Deque<Shadow> revived = new ArrayDeque<>(), overdue = new ArrayDeque<>();
    private final List<Shadow> live = new ArrayList<>(), views = new ArrayList<>(), watched = new ArrayList<>();
    private final List<Shadow> mapsAndSets = new ArrayList<>(), entrusted = new ArrayList<>();
    private final MapEntries entries = new MapEntries();
    /** Goes down with each step, and with each object that is compared in case it has changed. */
    private int untilAudit = STEPS_PER_AUDIT;
    private int shapes, savedCells = MOST_SAVED_CELLS;
    private boolean areViewsStale, isAllSuspect, areMapsAndSetsSuspect, isThorough;
    int objects, step;

    Heap(Log log) {
        this.log = log;
    }

    Shadow find(Object object) {
        return shadows.get(object);
    }

    /** Writes a value. An object is its number, and the first time its shape. */
    void write(Object value) {
        if (Log.isPlain(value)) {
            log.instance(value);
            return;
        }
        Shadow shadow = find(value);
        if (shadow == null) shadows.put(value, shadow = introduce(value, Shape.of(value)));
        else log.tag(Log.Tag.OBJECT).number(shadow.id);
        revive(shadow);
    }

    private void writeCell(Shadow shadow, int index, Object value) {
        if (shadow.shape.isPrimitive(index)) log.plain(value);
        else write(value);
    }

    private Shadow introduce(Object object, Shape shape) {
        boolean isNew = shape.number < 0;
        if (isNew) shape.number = shapes++;
        shape.describe(log.tag(Log.Tag.OBJECT).number(objects), isNew);
        log.number(System.identityHashCode(object));
        return new Shadow(object, shape, objects++);
    }

    /** Logs an object that no variable holds. */
    Shadow adopt(Object object) {
        if (find(object) == null) {
            log.event(Event.STORE).number(0);
            write(object);
        }
        return find(object);
    }

    /** The static fields of a class whose initialisation has begun. Reading them earlier would begin it. */
    Shadow staticsOf(String className) {
        Shadow shadow = statics.get(className);
        if (shadow != null) return shadow;
        try {
            Shape shape = new Shape(Class.forName(className, false, Heap.class.getClassLoader()), true);
            log.event(Event.STORE).number(0);
            statics.put(className, shadow = introduce(null, shape));
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
        shadow.initialiser = Thread.currentThread();
        revive(shadow);
        return shadow;
    }

    private void revive(Shadow shadow) {
        if (shadow == null || shadow.isLive) return;
        enlist(shadow);
        revived.add(shadow);
    }

    private void enlist(Shadow shadow) {
        shadow.isLive = true;
        live.add(shadow);
        Shape.Kind kind = shadow.shape.kind;
        if (kind == Shape.Kind.ENTRY) entries.add(shadow);
        else if (shadow.shape.isView) views.add(shadow);
        if (kind == Shape.Kind.MAP || kind == Shape.Kind.SET) mapsAndSets.add(shadow);
        if (shadow.isWatched) watched.add(shadow);
        if (shadow.isEntrusted) entrusted.add(shadow);
    }

    /** Notes that a library may keep an object. */
    void entrust(Object object) {
        Shadow shadow = Log.isPlain(object) ? null : find(object);
        if (shadow == null || shadow.isEntrusted || !shadow.shape.isContainer) return;
        shadow.isEntrusted = true;
        if (shadow.isLive) entrusted.add(shadow);
    }

    void addStep() {
        step++;
        untilAudit--;
        savedCells = Math.min(MOST_SAVED_CELLS, savedCells + CELLS_PER_STEP);
    }

    /** Logs what has been written to an object. */
    void check(Shadow shadow) {
        if (!shadow.isLive && !shadow.shape.isView) revive(shadow);
        else if ((compare(shadow) || shadow.isOverdue) && shadow.shape.isView)
            suspect(shadow.shape.kind == Shape.Kind.LIST ? Loan.Reach.ALL : Loan.Reach.MAPS_AND_SETS);
    }

    /** Logs what has been written to one element of an array. */
    void check(Shadow array, int index) {
        if (!array.isLive || !array.isReadable) check(array);
        else if (index < array.cells.size()) set(array, index, Array.get(array.object, index));
    }

    /** Has the next update compare all objects that a write can reach. */
    void suspect(Loan.Reach reach) {
        isAllSuspect |= reach == Loan.Reach.ALL;
        areMapsAndSetsSuspect |= reach == Loan.Reach.MAPS_AND_SETS;
    }

    /** Logs all that follows from the checks so far: new objects, views, and what was put off. */
    void update() {
        for (int i = 0; i < watched.size(); i++) compare(watched.get(i));
        for (int count = overdue.size(); count > 0; count--) {
            Shadow shadow = overdue.poll();
            shadow.isOverdue = false;
            if (shadow.isLive) compare(shadow);
        }
        if (isAllSuspect) compareAll(live);
        else if (areMapsAndSetsSuspect) compareAll(mapsAndSets);
        if (areViewsStale && !isAllSuspect) compareAll(views);
        while (!entries.stale.isEmpty()) compare(entries.stale.poll());
        for (Shadow shadow; (shadow = revived.poll()) != null; ) {
            boolean isNew = shadow.cells.isEmpty();
            compare(shadow);
            if (!isNew) for (Object cell : shadow.cells) if (!Log.isPlain(cell)) revive(find(cell));
            if (shadow.insides == null) logInsides(shadow);
            else for (Object each : shadow.insides) if (!Log.isPlain(each)) revive(find(each));
        }
        areViewsStale = isAllSuspect = areMapsAndSetsSuspect = false;
    }

    private void compareAll(List<Shadow> shadows) {
        for (int i = 0; i < shadows.size(); i++) compare(shadows.get(i));
        untilAudit -= shadows.size() / 4;
    }

    /** Compares all objects at once, and tells whether any has changed. */
    boolean findChanges() {
        boolean hasChanged = false;
        isThorough = true;
        for (int i = 0, count = live.size(); i < count; i++) hasChanged |= compare(live.get(i));
        updateThoroughly();
        return hasChanged;
    }

    /** Logs what has been written to the objects that a library may have kept, and tells how many cells they have. */
    long checkEntrusted() {
        if (entrusted.isEmpty()) return 0;
        for (int i = 0, count = entrusted.size(); i < count; i++) check(entrusted.get(i));
        update();
        return cellsOf(entrusted);
    }

    long liveCells() {
        return cellsOf(live);
    }

    private static long cellsOf(List<Shadow> shadows) {
        long cells = 0;
        for (int i = 0; i < shadows.size(); i++) cells += 1 + shadows.get(i).cells.size();
        return cells;
    }

    private void logInsides(Shadow shadow) {
        Map<String, Object> insides = shadow.shape.mayHaveInsides ? Insides.of(shadow.object) : Map.of();
        shadow.insides = insides.isEmpty() ? List.of() : new ArrayList<>(insides.values());
        if (insides.isEmpty()) return;
        log.event(Event.INSIDES).number(shadow.id).number(insides.size());
        for (var each : insides.entrySet()) {
            log.text(each.getKey());
            if (Insides.isPrimitive(each.getKey())) log.plain(each.getValue());
            else write(each.getValue());
        }
    }

    /** An update that puts nothing off to save time. */
    void updateThoroughly() {
        isThorough = true;
        update();
        isThorough = false;
    }

    /** Logs how an object differs from its shadow, and tells whether it does. */
    private boolean compare(Shadow shadow) {
        if (shadow.initialiser != null && shadow.initialiser != Thread.currentThread()) {
            if (!Jdk.isInitialised(shadow.shape.type)) return putOff(shadow);
            shadow.initialiser = null;
        }
        shadow.version++;
        int size = shadow.cells.size();
        try {
            if (size > LONG && !isThorough) {
                if (savedCells < size) throw new Jdk.Busy();
                savedCells -= size;
            }
            // An array keeps its length, so once its shadow has cells it needs no copy.
            List<Object> now = size > 0 && shadow.object instanceof Object[] items ? Arrays.asList(items) : shadow.shape.read(shadow.object);
            if (now != null && shadow.shape.isHashed) compareTable(shadow);
            setReadable(shadow, now != null);
            shadow.comparedAt = step;
            return now != null && change(shadow, now);
        } catch (Jdk.Busy | ConcurrentModificationException busy) {
            setReadable(shadow, false);
            return putOff(shadow);
        }
    }

    private void compareTable(Shadow shadow) {
        if (shadow.table == null) shadow.table = new HashTable(this, shadow);
        shadow.table.compare();
    }

    private boolean putOff(Shadow shadow) {
        if (!shadow.isOverdue) overdue.add(shadow);
        shadow.isOverdue = true;
        return false;
    }

    private void setReadable(Shadow shadow, boolean isReadable) {
        if (shadow.isReadable == isReadable) return;
        shadow.isReadable = isReadable;
        log.event(Event.SET).number(shadow.id).number(0).plain(isReadable);
    }

    private boolean change(Shadow shadow, List<Object> now) {
        List<Object> old = shadow.cells;
        boolean isResized = old.size() != now.size(), differs = isResized;
        int alike = isResized ? Math.min(old.size(), shadow.shape.fields.size()) : now.size();
        for (int i = 0; i < alike; i++) if (old.get(i) != now.get(i)) differs |= set(shadow, i, now.get(i));
        if (isResized) {
            logSplice(shadow, Splice.between(old, now, alike, shadow.shape.isPrimitive(alike)));
            shadow.cells = now;
        }
        if (differs && shadow.shape.kind == Shape.Kind.ENTRY) entries.add(shadow);
        return differs;
    }

    /** Logs how the fields of a collection differ from its shadow's. */
    void compareFields(Shadow shadow) {
        for (int i = 0; i < shadow.shape.fields.size(); i++) set(shadow, i, Jdk.get(shadow.object, shadow.shape.fields.get(i)));
    }

    boolean set(Shadow shadow, int index, Object value) {
        if (isSame(shadow.cells.get(index), value, shadow.shape.isPrimitive(index))) return false;
        entries.suspect(shadow, index, 1);
        shadow.cells.set(index, value);
        log.event(Event.SET).number(shadow.id).number(index + 1);
        writeCell(shadow, index, value);
        areViewsStale |= shadow.shape.isContainer;
        return true;
    }

    void splice(Shadow shadow, Splice splice) {
        logSplice(shadow, splice);
        shadow.cells = splice.applyTo(shadow.cells);
    }

    private void logSplice(Shadow shadow, Splice splice) {
        entries.suspect(shadow, splice.from(), splice.removed());
        log.event(Event.SPLICE).number(shadow.id).number(splice.from()).number(splice.removed()).number(splice.added().size());
        for (int i = 0; i < splice.added().size(); i++) writeCell(shadow, splice.from() + i, splice.added().get(i));
        areViewsStale |= shadow.shape.isContainer;
    }

    void logHashes(Shadow shadow, Splice splice) {
        log.event(Event.HASHES).number(shadow.id).number(splice.from()).number(splice.removed()).number(splice.added().size());
        for (Object hash : splice.added()) log.number((int) hash);
    }

    static boolean isSame(Object a, Object b, boolean arePrimitive) {
        return a == b || arePrimitive && a != null && a.equals(b);
    }

    /** Something that is not recorded writes this object. From now on it is compared at every step. */
    private void watch(Shadow shadow, int unsureSince) {
        if (shadow.isWatched && unsureSince == step) return;
        log.event(Event.UNSEEN).number(shadow.id).number(unsureSince);
        if (!shadow.isWatched) watched.add(shadow);
        shadow.isWatched = true;
    }

    /** Audits get rarer as the heap grows, so their cost for each step stays the same. */
    boolean isAuditDue() {
        return untilAudit <= 0;
    }

    /**
     * Compares every live object, to find the writes that nothing announced, and then forgets what has
     * become unreachable. Other threads may be writing some just now, or with null any.
     */
    void audit(List<Object> roots, Set<Shadow> beingWritten) {
        isThorough = true;
        for (int i = 0, count = live.size(); i < count; i++) {
            Shadow shadow = live.get(i);
            int since = shadow.comparedAt;
            boolean isExcused = shadow.shape.kind == Shape.Kind.OPAQUE || !shadow.isReadable || shadow.isOverdue
                || !beingWritten.isEmpty() && (shadow.shape.isView || beingWritten.contains(shadow) || beingWritten.contains(null));
            if (compare(shadow) && !isExcused) watch(shadow, since);
        }
        updateThoroughly();
        for (Shadow shadow : live) shadow.isLive = false;
        entries.clear();
        mapsAndSets.clear();
        live.clear();
        views.clear();
        watched.clear();
        entrusted.clear();
        for (Shadow shadow : statics.values()) enlist(shadow);
        keep(roots);
        int cells = 0;
        for (int i = 0; i < live.size(); i++) cells += 1 + keep(live.get(i).cells) + keep(Objects.requireNonNullElse(live.get(i).insides, List.of()));
        untilAudit = Math.max(STEPS_PER_AUDIT, cells);
    }

    private int keep(List<Object> values) {
        for (int i = 0; i < values.size(); i++) {
            Shadow shadow = Log.isPlain(values.get(i)) ? null : find(values.get(i));
            if (shadow != null && !shadow.isLive) enlist(shadow);
        }
        return values.size();
    }
}
