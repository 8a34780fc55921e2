// The program's classes as the copy's JVM loads them: open to watches, and refusing what is not recorded.
import {
  ACCESS,
  attributeOf,
  ClassFile,
  signatureOf,
  type Member,
} from "../bytecode/class-file.js";
import { TooLarge, type Reference } from "../bytecode/constant-pool.js";
import { isBetween, OP } from "../bytecode/instructions.js";
import { call } from "./calls.js";
import { methodOf, replaceCode, type Method } from "./method.js";
import { declarerOf, isOwnCode, type ProgramClasses } from "./program-classes.js";
import { SpareSlots } from "./spare-slots.js";

/** The calls whose answers came from outside the program, or that would change something there. */
const OUTSIDE = Object.entries({
  "the clock":
    /^java\.(lang\.System\.(nanoTime|currentTimeMillis)|time\.\w+\.(now|system\w*)|util\.(Date\.<init>\(\)|Calendar\.getInstance))/,
  chance:
    /^java\.(lang\.(Strict)?Math\.random|security\.SecureRandom\.|util\.(\w*Random\.<init>\(\)|UUID\.random|random\.\w+\.(getDefault|of|create)|Collections\.shuffle\([^;]*;\)|concurrent\.ThreadLocalRandom\.current))/,
  "files or the network":
    /^java\.(io\.((File\w+|RandomAccessFile)\.<init>|Print\w+\.<init>\(Ljava\/(lang\/String|io\/File);|File\.(?!<init>|get(Name|Path|Parent)|to(Path|String)|equals|hashCode))|util\.(Scanner\.<init>\(Ljava\/(io\/File|nio\/file)|prefs\.)|nio\.(file\.Files\.|channels\.)|net\.(?!URI|URL(En|De)coder)|sql\.DriverManager)|^javax\.(imageio|sound)\./,
  "the JVM's own state":
    /^java\.lang\.(Thread\.|Runtime\.|Process|StackWalker|ClassLoader\.get(Name|Parent)|System\.(exit|\w+Propert|console)|Integer\.getInteger|Long\.getLong|Boolean\.getBoolean)|\.((get|print)StackTrace|getSuppressed)\(/,
  "the spare room in a text or a vector":
    /^java\.(lang\.StringBu\w+|util\.(Vector|Stack))\.capacity/,
  // A copy's classes have their members made public, and the watch as one more method.
  "what is private in a class":
    /^java\.lang\.(Class\.get(Modifiers|(Field|Method|Constructor)s?|DeclaredMethods)|reflect\.\w+\.(getModifiers|canAccess|to\w*String))\(/,
});

/** The copy of a lambda is a proxy, which has types that the lambda may lack. */
const OF_EVERY_PROXY = ["java.io.Serializable", "java.lang.reflect.Proxy"];

/**
 * A class's bytes, and, if it has static state, those to load when that state is copied.
 * Its relatives among the program's classes decide which of its methods can be made public.
 */
export function forCopying(
  bytes: Uint8Array,
  classes: ProgramClasses,
): { whole: Uint8Array; withoutInitialiser?: Uint8Array } {
  const type = new ClassFile(bytes);
  type.access |= ACCESS.public;
  for (const field of type.fields) {
    open(field);
    // The JVM would build the value of a static final field into its compiled code.
    if (!(type.access & ACCESS.interface)) field.access &= ~ACCESS.final;
  }
  for (const member of type.methods) {
    if (member.name !== "<clinit>" && !wouldBeOverridden(member, type, classes)) open(member);
    const method = methodOf(type, member);
    if (method) addProbes(method, classes);
  }
  const whole = type.toBytes();
  const hasState =
    type.methods.some(({ name }) => name === "<clinit>") ||
    type.fields.some((each) => each.access & ACCESS.static && !attributeOf(each, "ConstantValue"));
  if (!hasState) return { whole };
  type.methods = type.methods.filter(({ name }) => name !== "<clinit>");
  return { whole, withoutInitialiser: type.toBytes() };
}

/** Whether a class may draw from a `Random` where the recorder does not see it: in a stream, through `::` or in a jar. */
export function drawsUnseen(type: ClassFile, classes: ProgramClasses): boolean {
  const random = /java[./]util[./](Random|random[./])/;
  const instructions = type.methods.flatMap(
    (each) => methodOf(type, each)?.code.instructions ?? [],
  );
  return instructions.some(({ op, operand }) => {
    if (op === OP.invokedynamic) {
      const { owner = "", descriptor = "" } = type.lambdaTarget(operand) ?? {};
      return !classes.has(owner) && random.test(owner + descriptor);
    }
    if (!isBetween(op, OP.invokevirtual, OP.invokeinterface)) return false;
    const { owner, name, descriptor } = type.pool.reference(operand);
    if (random.test(owner)) return /^(ints|longs|doubles)$/.test(name);
    return random.test(descriptor) && !classes.has(owner) && !owner.startsWith("java.");
  });
}

function open(member: Member): void {
  member.access = (member.access & ~(ACCESS.private | ACCESS.protected)) | ACCESS.public;
}

/** A namesake in a subclass does not override a private method, nor one of another package. */
function wouldBeOverridden(method: Member, type: ClassFile, classes: ProgramClasses): boolean {
  if (
    method.name === "<init>" ||
    method.access & (ACCESS.static | ACCESS.public | ACCESS.protected)
  )
    return false;
  if (method.access & ACCESS.synthetic) return true;
  const packageOf = ({ name }: ClassFile): string => name.replace(/[^.]*$/, "");
  const inherits = ({ parents }: ClassFile): boolean =>
    parents.some(
      (name) =>
        name === type.name || (classes.has(name) && inherits(classes.get(name) as ClassFile)),
    );
  return [...classes.values()].some(
    (other) =>
      other.methods.some(
        (each) => each.name === method.name && each.descriptor === method.descriptor,
      ) &&
      (method.access & ACCESS.private || packageOf(other) !== packageOf(type)) &&
      inherits(other),
  );
}

function addProbes(method: Method, classes: ProgramClasses): void {
  const { type, code } = method;
  const { pool } = type;
  const spare = new SpareSlots(code);
  const refuseOutside = ({ owner, name, descriptor }: Reference): number[] => {
    const [what] = OUTSIDE.find(([, calls]) => calls.test(`${owner}.${name}${descriptor}`)) ?? [];
    return what ? call(pool, "Copy.uses", what) : [];
  };
  for (const { op, operand, before, after } of code.instructions) {
    if (op === OP.getfield || op === OP.getstatic) {
      const field = pool.reference(operand);
      if (op === OP.getfield && !declarerOf(field, classes))
        before.push(OP.dup, ...call(pool, "Copy.readsForeign", field.name));
      if (field.descriptor.length > 1) after.push(OP.dup, ...call(pool, "Copy.reads"));
    } else if (op === OP.instanceof || op === OP.checkcast) {
      if (OF_EVERY_PROXY.includes(pool.className(operand)))
        before.push(OP.dup, ...call(pool, "Copy.needsClass"));
    } else if (op === OP.if_acmpeq || op === OP.if_acmpne) {
      before.push(OP.dup2, ...call(pool, "Copy.compares"));
    } else if (op === OP.invokedynamic) {
      const target = type.lambdaTarget(operand);
      if (target) before.push(...refuseOutside(target));
      if (target?.name === "getClass") before.push(...call(pool, "Copy.needsAnyClass"));
    } else if (isBetween(op, OP.invokevirtual, OP.invokeinterface)) {
      const target = pool.reference(operand);
      if (isOwnCode(target, classes)) continue;
      before.push(...refuseOutside(target));
      if (target.name === "identityHashCode") before.push(OP.dup, ...call(pool, "Copy.needsHash"));
      if (op === OP.invokestatic || target.name === "<init>") continue;
      const name = op === OP.invokespecial ? `super.${target.name}` : target.name;
      const { parameters } = signatureOf(target.descriptor);
      before.push(...spare.setAside(parameters, () => [OP.dup, ...call(pool, "Copy.calls", name)]));
    }
  }
  try {
    replaceCode(method, code.toBytes({ prologue: [], extraSlots: spare.count }));
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
  }
}
