// Seeded Java programs that print expressions, so that each is the oracle for the same watches.
import fc from "fast-check";

/** The classes that all generated programs share. They are full of what a debugger easily gets wrong. */
export const MODEL = `
import java.util.*;

enum Colour { RED, GREEN { @Override public String toString() { return "green"; } }, BLUE }

record Move(Colour colour, int steps) {}

class Piece {
    static int made;
    int worth;
    Integer bonus;
    byte level = -7;
    String name;
    Piece next;
    Piece(int worth, String name) { this.worth = worth; this.name = name; bonus = worth * 50; made++; }
    private int reach() { return 1; }
    int target(int from) { return from + reach(); }
    int getWorth() { return worth; }
    Integer getBonus() { return bonus; }
    int getLevel() { return level; }
    static String kind() { return "piece"; }
    int advance() { return worth += 3; }
    boolean sameName(Piece other) { return name == other.name; }
}

class King extends Piece {
    int worth = 100;
    King(int worth, String name) { super(worth, name); }
    int reach() { return 3; }
    @Override int getWorth() { return worth; }
    static String kind() { return "king"; }
    @Override public String toString() { return name + worth; }
}

class Place {
    int index;
    Place(int index) { this.index = index; }
    @Override public boolean equals(Object other) { return other instanceof Place place && place.index == index; }
    @Override public int hashCode() { return index; }
    @Override public String toString() { return "P" + index; }
}

class Model {
    static final int SIZE = 40;
    static final String RED = "red";
    static String pick(int value) { return "int"; }
    static String pick(long value) { return "long"; }
    static String pick(double value) { return "double"; }
    static String pick(Object value) { return "Object"; }
    static String pick(Piece value) { return "Piece"; }
    static String pick(King value) { return "King"; }
    static String pick(Object... values) { return "many"; }

    /** Prints a value as the letter of its type and its text. */
    static void show(Object value) {
        String type = value == null ? "N" : value instanceof Long ? "J" : value instanceof Boolean ? "Z"
            : value instanceof String ? "T" : value.getClass().getSimpleName().substring(0, 1);
        System.out.println(type + (value instanceof Character c ? (Object) (int) c : value instanceof Float f ? (Object) (double) f : escaped(String.valueOf(value))));
    }

    // Half of a surrogate pair would be printed as a question mark.
    static String escaped(String text) {
        return java.util.regex.Pattern.compile("[%\\n\\r\\\\p{Cs}]").matcher(text)
            .replaceAll(found -> String.format("%%%04x", (int) found.group().charAt(0)));
    }
}
`;

const FIELDS = `
    int count = <small>; private long total = <longLiteral>; static double share = <doubleLiteral>;
    final List<Integer> deck = new ArrayList<>(List.of(<intLiteral>, 1000, <small>, <small>, <intLiteral>, 7));
    final List<Integer> top = deck.subList(1, 4), guarded = Collections.unmodifiableList(deck);
    final Map<String, Integer> coins = new HashMap<>(Map.of("red", 300, <textLiteral> + "!", <small>));
    final Set<String> players = coins.keySet(), fixed = Set.of("a", "b", "c", "red", "e");
    final TreeMap<String, Integer> wins = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    final Map<String, Integer> recent = new LinkedHashMap<>(4, 1, true), table = Map.of("x", 1, "y", 2, "red", 3);
    final Map<Colour, Move> moves = new HashMap<>(), ordered = new EnumMap<>(Colour.class);
    final Set<Place> taken = new HashSet<>(); final Set<Piece> met = new HashSet<>();
    final Queue<Piece> queue = new PriorityQueue<>(Comparator.comparingInt(Piece::getWorth).reversed());
    final TreeSet<String> names = new TreeSet<>(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
    final Deque<Character> letters = new ArrayDeque<>(List.of('q', 'z'));
    final int[][] grid = {{<small>, 2, 3}, {4, <intLiteral>, 6}};
    final String[] words = {"red", "RED".toLowerCase(), <textLiteral>};
    final List<String> wrapped = Arrays.asList(words);
    final StringBuilder log = new StringBuilder("go");
    final Random die = new Random(<intLiteral>);
    IntUnaryOperator rule = n -> n + count;
`;

const VARIABLES = `
    int i = <intLiteral>, j = <small>; long big = <longLiteral>; double real = <doubleLiteral>; float third = 1f / 3;
    char letter = 'k'; byte tiny = (byte) <intLiteral>; boolean flag = <small> > 3;
    Integer boxed = 1000, twin = 1000, alias = boxed, few = 6, absent = null; Long wide = 1000L; Object any = boxed;
    String listed = "red", typed = new String("red"), text = <textLiteral>;
    King king = new King(<small>, listed); Piece piece = new Piece(<small>, typed), hidden = king;
    Place place = new Place(<small>); Colour colour = Colour.values()[<small> % 3];
    piece.next = king; taken.add(place); met.add(piece); met.add(king); queue.add(piece); queue.add(king);
`;

/** For each kind of code its forms, in which `<kind>` is a hole. Forms without holes for expressions end a tree. */
// prettier-ignore
const FORMS = {
  small: ["0", "1", "2", "3", "5", "6"],
  intLiteral: ["-1", "127", "128", "1000", "2147483647", "0x7f00", "017", "-2147483648", "1_000_000"],
  longLiteral: ["5L", "1000L", "9007199254740993L", "-9223372036854775807L"],
  doubleLiteral: ["0.1", "2.0", "-0.0", "1e21", "3.5", "1.0E-4", "2e23"],
  textLiteral: ['"red"', '"Red"', '""', '"blue"', '"é 🎲"', '"a%b\\t"'],
  arithmetic: ["+", "-", "*", "/", "%"],
  bitwise: ["&", "|", "^", "<<", ">>", ">>>"],
  comparison: ["==", "!=", "<", ">=", "==", ">"],
  int: [
    "i", "j", "count", "<small>", "<intLiteral>", "Model.SIZE", "Piece.made", "hidden.worth", "king.worth", "piece.next.worth",
    "piece.getLevel()", "king.reach()", "top.size()", "letters.size()", "log.length()", "colour.ordinal()", "Integer.MIN_VALUE",
    "(<int> <arithmetic> <int>)", "(<int> <bitwise> <int>)", "(<char> <arithmetic> tiny)", "(-<Piece>.worth)", "(~<int>)", "((int) <double>)",
    "((int) <long>)", "(<boolean> ? <int> : <int>)", "(<Integer> + <int>)", "grid[<small> % 2][<small>]", "<Piece>.getWorth()",
    "<Piece>.target(<int>)", "<Piece>.advance()", "<Piece>.hashCode()", "<String>.length()", "<String>.indexOf(<String>)",
    "<String>.compareTo(<String>)", "rule.applyAsInt(<int>)", "Math.floorMod(<int>, 7)", "((King) <Piece>).worth", "(count += <int>)",
    "<List>.stream().mapToInt(n -> n % 7).sum()", "<List>.indexOf(<Integer>)", "new Move(<Colour>, <int>).steps()",
    "(switch (<Colour>) { case RED -> <int>; default -> <int>; })", "<Colour>.hashCode()", "die.nextInt(6)",
  ],
  long: [
    "big", "total", "<longLiteral>", "(<long> <arithmetic> <int>)", "(<long> <bitwise> <int>)", "(<int> * <long>)", "((long) <double>)",
    "(<boolean> ? <int> : <long>)", "met.stream().filter(p -> p.worth > 2).count()", "(wide + <int>)",
  ],
  double: [
    "real", "share", "<doubleLiteral>", "(<double> <arithmetic> <int>)", "(<float> <arithmetic> <double>)", "(<long> / <double>)",
    "(-<float> * 1.0)", "(<boolean> ? <int> : <double>)", "Math.max(<double>, <long>)", "((double) <int>)",
  ],
  float: ["third", "0.1f", "(<float> <arithmetic> <int>)", "(<float> * <long>)", "((float) <double>)"],
  char: ["letter", "'A'", "'\\t'", "((char) (<char> + <small>))", "<String>.charAt(<small>)", "(<boolean> ? <char> : 65)"],
  Integer: [
    "boxed", "twin", "alias", "few", "absent", "piece.bonus", "<Piece>.getBonus()", "<List>.get(<small>)", "coins.get(<String>)",
    "wins.get(<String>)", "recent.get(<String>)", "table.get(<String>)", "Integer.valueOf(<int>)", "Collections.max(<List>)",
  ],
  boolean: [
    "flag", "any == boxed", "any == twin", "taken.contains(place)", "(<int> <comparison> <int>)", "(<long> <comparison> <double>)",
    "(<float> <comparison> <int>)", "(<Integer> == <Integer>)", "(<Integer> <comparison> <int>)", "(<String> == <String>)",
    "(<String> != <String>)", "(<Piece> == <Piece>)", "(<Colour> == <Colour>)", "(<Integer> == null)", "(!(<boolean>))", "(<boolean> && <boolean>)",
    "(<boolean> || <boolean>)", "((<boolean>) ^ (<boolean>))", "<String>.equals(<String>)", "<String>.startsWith(<String>)", "wide.equals(<Integer>)",
    "(<Piece> instanceof King)", "<Piece>.sameName(<Piece>)", "taken.contains(new Place(<small>))", "met.contains(<Piece>)",
    "<List>.contains(<int>)", "players.contains(<String>)", "wins.containsKey(<String>)", "names.contains(<String>)", "fixed.contains(<String>)",
    "moves.containsKey(<Colour>)", "(players.remove(<String>) || coins.size() > 2)", "guarded.add(<int>)",
  ],
  String: [
    "listed", "typed", "text", "<textLiteral>", "Model.RED", "piece.name", "hidden.kind()", "king.kind()", "words[<small> % 3]",
    "wrapped.get(<small> % 3)", "(<String> + <any>)", "(<any> + <String>)", "Model.pick(<any>)", "Model.pick(<any>, <any>)", "<Colour>.name()",
    "<String>.toLowerCase()", "<String>.substring(<small>)", "String.valueOf(<collection>)", '("" + <collection>)', "<Piece>.toString()",
    'String.format("%3d %s", <int>, <any>)', '(wins.put(<String>, <int>) + " " + wins)', '(top.set(<small>, <int>) + " " + guarded)',
    '(wrapped.set(0, <String>) + words[0])', '(recent.get(<String>) + " " + recent)', '(coins.put(<String>, 1) + " " + players)',
    '(met.add(<Piece>) + " " + met)', '(names.add(<String>) + " " + names)', "log.append(<any>).toString()",
  ],
  Piece: ["piece", "hidden", "king", "piece.next", "queue.peek()", "(<boolean> ? <Piece> : <Piece>)", "new King(<int>, <String>)"],
  Colour: ["colour", "Colour.RED", "Colour.GREEN", "Colour.values()[<small>]"],
  List: ["deck", "top", "guarded", "List.of(<int>, <int>)", "<List>.stream().sorted().toList()"],
  collection: ["<List>", "coins", "players", "fixed", "wins", "recent", "table", "moves", "ordered", "taken", "met", "queue", "names", "letters", "wrapped"],
  any: ["<int>", "<long>", "<double>", "<float>", "<char>", "(<boolean>)", "<Integer>", "<String>", "hidden", "king", "<Colour>", "tiny"],
  watch: ["<int>", "<int>", "<boolean>", "<boolean>", "<boolean>", "<String>", "<String>", "<long>", "<double>", "<float>", "<char>", "<Integer>"],
  statement: [
    "count = <int>;", "piece.worth = <small>;", "king.name = <String>;", "piece.bonus = <Integer>;", "place.index += <small>;", "taken.add(new Place(<int>));",
    "deck.set(<small>, <int>);", "Collections.reverse(top);", "coins.put(<String>, <int>);", "wins.put(<String>, <small>);", "recent.put(<String>, <int>);",
    "moves.put(<Colour>, new Move(colour, <int>));", "ordered.put(<Colour>, null);", "met.add(new Piece(<small>, text));", "queue.add(<Piece>);",
    "names.add(<String>);", "letters.push(<char>);", "words[<small>] = <String>;", "log.append(<int>);", "Collections.shuffle(deck, die);", "{ int by = <int>; rule = n -> n * by; }",
  ],
};

/** Where a program's lines can stand. Only the method has all its variables at hand. */
const SCOPES = [
  (lines) => lines,
  (lines) => `List.of(1).forEach(each -> {\n${lines}\n});`,
  (lines) => `new Runnable() { public void run() {\n${lines}\n} }.run();`,
];

/** A class with a `main` that prints some expressions, each on a line of its own. */
export function generate(className, seed, count) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 400 * count });
  const choose = (items) => items[numbers.pop() % items.length];
  const isLeaf = (form) =>
    !/<(int|long|double|float|char|boolean|[A-Z]\w+|any|collection)>/.test(form);
  const fill = (text, depth) =>
    text.replace(/(?<!\w)<(\w+)>/g, (_, kind) => {
      const leaves = FORMS[kind].filter(isLeaf);
      const form = choose(depth <= 0 && leaves.length > 0 ? leaves : FORMS[kind]);
      const code = fill(form, /^<\w+>$/.test(form) ? depth : depth - 1);
      return /^-.|^any ==/.test(code) ? `(${code})` : code;
    });
  // A new object's identity hash is a matter of chance.
  const expression = () => {
    const text = fill("<watch>", choose([1, 1, 2, 2, 3]));
    return /new King/.test(text) && /hashCode|met\.add/.test(text) ? expression() : text;
  };
  const expressions = Array.from({ length: count }, expression);
  const lines = expressions.map((each) =>
    [
      `try { ${fill("<statement> <statement>", 1)} } catch (RuntimeException ignored) { }`,
      `try { Model.show(${each}); } catch (RuntimeException e) { System.out.println("!" + e.getClass().getName()); }`,
    ].join("\n"),
  );
  const source = `import java.util.*;
import java.util.function.*;

public class ${className} {
${fill(FIELDS, 0)}
    void play() {
${fill(VARIABLES, 0)}
${SCOPES[seed % SCOPES.length](lines.join("\n"))}
    }

    public static void main(String[] args) {
        new ${className}().play();
    }
}
`;
  return { source, expressions };
}
