// What a method of the JDK may write, as far as its name and its parameters tell.
import type { Reference } from "../bytecode/constant-pool.js";

/** Classes whose objects never change, or whose changes are not recorded. */
const UNCHANGING =
  /^java\.(io\.PrintStream|lang\.(Integer|Long|Short|Byte|Double|Float|Boolean|Character))$/;

/** Static methods that take an array or a collection, and only read it. */
const READS_PARAMETERS =
  /^java\.util\.(Arrays|Collections|Objects|List|Set|Map)\.(binarySearch|copyOf\w*|\w*[tT]oString|\w*[eE]quals|\w*[hH]ash\w*|stream|of|max|min|frequency|unmodifiable\w+)$/;

/** Classes that do not write a parameter after the call, other than through a view. */
const KEEPS_NOTHING =
  /^java\.(lang\.(String\w*|System)|util\.(Arrays|Collections?|\w*(List|Set|Map|Queue|Deque)))$/;

/** Methods of the JDK that leave their receiver as it is. Any other is taken to write it. */
const READS =
  /^(get(Key|Value|First|Last|Class)|size|length|isEmpty|contains\w*|\w*[iI]ndexOf|charAt|(has)?[nN]ext|iterator|stream|forEach|keySet|values|entrySet|peek\w*|equals|hashCode|toString|toArray|clone|ordinal|name)$/;

/** Methods of the JDK that write without a probe before them, if they are called through `::`. */
const WRITES =
  /^(add|remove|retain|clear|put|set|sort|fill|shuffle|reverse|swap|push|pop|offer|poll|append|insert|delete|replace|merge|compute|(getAnd)?(in|de)crement)/i;

/** Parameters through which the JDK can write what we record, or call something that does. */
const WRITABLE =
  /^(\[|Ljava\/util\/(function\/|concurrent\/|\w*(Collection|List|Set|Map|Queue|Deque|Random);|random\/)|Ljava\/lang\/(Runnable|Iterable|Appendable|StringBu))/;

/** Classes that can write any object, whatever type it is handed over as. */
const REFLECTIVE = /^java\.lang\.(System|reflect\.(Array|Method)|invoke\.\w*Handles?)$/;

/**
 * Where the methods of collections write, in the order of `Place` in Loan.java. `_` stands for a
 * parameter that is an object, and `I` for an int.
 */
const PLACES = Object.values({
  add: /^(add|offer|put|addElement)\(_\)|^append\(/,
  front: /^(addFirst|offerFirst)\(_\)|^(poll|remove|take|removeFirst|pollFirst(Entry)?)\(\)/,
  end: /^(addLast|offerLast)\(_\)|^(removeLast|pollLast(Entry)?)\(\)|^setLength\(I\)/,
  top: /^push\(_\)|^pop\(\)/,
  index: /^(add|set|remove|insert|delete|deleteCharAt|setCharAt)\(I/,
  key: /^(put|putIfAbsent|merge|compute\w*|replace)\(__|^remove\(_/,
  lookup: /^get(OrDefault)?\(/,
});

/** The place of a method that says nothing of where it writes. */
export const ANYWHERE = 0;

/** The number of the place at which a method writes its receiver. */
export function placeOf(name: string, parameters: readonly string[]): number {
  const signature = `${name}(${parameters.map((type) => (type.length > 1 ? "_" : type)).join("")})`;
  return PLACES.findIndex((methods) => methods.test(signature)) + 1;
}

/** Whether a method that is not static may write its receiver. */
export function lendsReceiver({ owner, name }: Reference): boolean {
  return (
    name !== "<init>" &&
    !READS.test(name) &&
    !UNCHANGING.test(owner) &&
    owner !== "java.lang.String" &&
    !(owner.startsWith("java.text.") && name === "format")
  );
}

/** Whether a method may write through a parameter of some type. */
export function lendsParameter({ owner, name }: Reference, type: string): boolean {
  if (UNCHANGING.test(owner) || READS_PARAMETERS.test(`${owner}.${name}`)) return false;
  return WRITABLE.test(type) || (type.length > 1 && REFLECTIVE.test(owner));
}

/** Whether a method may keep a parameter and write it later, as a `Formatter` does its `StringBuilder`. */
export function mayKeep({ owner }: Reference): boolean {
  return !KEEPS_NOTHING.test(owner);
}

/** Whether a reference to a method, such as `list::add`, may write. */
export function mayWrite({ name }: Reference): boolean {
  return WRITES.test(name);
}
