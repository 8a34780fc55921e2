// Faults, in words for a beginner. Each message goes on from "The run ends with".
import { counted } from "../../../moldable/label.js";
import { functionName } from "../debug-info/names.js";
import type { Fault } from "../description.js";
import type { Allocation, Block } from "../state.js";
import type { Machine } from "./machine.js";

/** Something that the program has used, with its expression in the source if that is known. */
export interface Named {
  readonly address: number;
  /** It is 0 for the smallest part of a variable that has the address in it. */
  readonly size?: number;
  readonly name: string;
}

export interface Access {
  readonly address: number;
  readonly size: number;
  readonly verb: "reads" | "writes";
  /** The pointer or reference that led there. */
  readonly through: string | undefined;
}

const MADE = "Where it was made";

/** All that the library says of a wrong index in `at` or `substr`. */
const AT_OF = /^(vector|deque|basic_string|array::at|string_view::\w+)$/;
const OUTSIDE = "the index that this line asks for is outside the container or the string.";

const RELEASES = {
  new: "delete",
  "new[]": "delete[]",
  malloc: "free",
  alloca: "return",
  throw: "catch",
};

export class Explanations {
  constructor(private readonly machine: Machine) {}

  index(what: string, whole: Named, index: number, length: number, first = 0): Fault {
    const block = this.machine.blocks.at(whole.address);
    const range = length > 0 ? `, so its indexes go from ${first} to ${first + length - 1}` : "";
    return this.about(
      block,
      `an index outside ${what}: ${this.called(whole) ?? "it"} has ${counted(length, "item")}${range}, but this line asks for index ${index}.`,
    );
  }

  access(access: Access, block: Block | undefined): Fault {
    const { address, size, verb } = access;
    const line = clauseOn(access);
    if (!block || block.kind === "library")
      return this.plain(
        `a stray pointer: ${line} at an address that belongs to no variable and no allocation.`,
      );
    if (block.isDead) return this.about(block, this.afterItsEnd(block, line));
    const offset = address - block.address;
    if (offset >= 0 && offset + size <= block.size)
      return this.plain(
        `a write to a constant: ${line} into a text in quotes, which cannot be changed. Copy it into a string or an array.`,
      );
    // To find how many destructors are due, `delete[]` looks before the first item.
    const advice =
      offset === -4 && verb === "reads" && block.allocation?.by === "new"
        ? " What `new` makes needs `delete`, not `delete[]`."
        : "";
    const where = offset < 0 ? "before the beginning" : "past the end";
    return this.about(
      block,
      `an overflow: ${line} ${where} of ${this.describe(block)}, which has room for ${counted(block.size, "byte")}.${advice}`,
    );
  }

  noItem(access: Access): Fault {
    return this.about(
      this.machine.blocks.at(access.address),
      `a place outside a container: ${clauseOn(access)} where a vector or a deque has no item. The item that was there has been removed, or an iterator has reached end().`,
    );
  }

  atEnd(): Fault {
    return this.plain(
      "an iterator at end(): this line asks for its item, but end() lies behind the last item. `find` gives end() if it finds nothing, and so does `begin` in an empty container.",
    );
  }

  noAddress(name: string): Fault {
    const what = name || "variable";
    return this.plain(
      `a missing &: scanf needs to know where to put what it reads, so write \`&${what}\`, not \`${what}\`.`,
    );
  }

  longText(array: Required<Named>): Fault {
    return this.about(
      this.machine.blocks.at(array.address),
      `an overflow: ${this.called(array) ?? "the array"} has room for ${counted(array.size - 1, "character")} and the zero that ends a text, but this line puts more into it.`,
    );
  }

  overfilled(array: Required<Named>, count: number): Fault {
    return this.about(
      this.machine.blocks.at(array.address),
      `an overflow: ${this.called(array) ?? "the array"} has room for ${counted(array.size, "byte")}, but this line writes ${count} into it.`,
    );
  }

  nullPointer(name: string | undefined, use: string): Fault {
    return this.plain(
      `a null pointer: ${name ? `\`${name}\`` : "the pointer"} points at nothing, but this line ${use}.`,
    );
  }

  neverSet(value: Named): Fault {
    // C lets a function end without its value, as long as nobody uses that.
    if (value.name.endsWith("()"))
      return this.plain(
        `a value that was never set: what this line does depends on the result of \`${value.name}\`, which has ended without a \`return\`, or has returned a variable that has no value.`,
      );
    const what = this.called(value) ?? "something";
    return this.about(
      this.machine.blocks.at(value.address),
      `a value that was never set: what this line does depends on ${what}, which holds whatever happened to be in memory. Give it a value where it is declared, or in the constructor.`,
    );
  }

  unendedText(address: number, length: number): Fault {
    const holders = this.machine.holdersOf(address);
    const size = holders.findLast(({ type }) => type.kind === "array")?.type.size;
    const text = this.called({ address, size, name: "" }) ?? "the text";
    return this.about(
      this.machine.blocks.at(address),
      `a text without an end: after its ${counted(length, "character")}, ${text} holds whatever happened to be in memory. A text must end with '\\0'.`,
    );
  }

  divisionByZero(name: string): Fault {
    return this.plain(`a division by zero: ${name ? `\`${name}\`` : "the divisor"} is 0.`);
  }

  noValue(): Fault {
    const { program, calls } = this.machine;
    const info = program.debugInfo.functions[calls.current.frame.probed.function];
    const [name, type] = [
      info && functionName(info),
      this.machine.types.at(info?.returns ?? 0).name,
    ];
    return this.plain(
      `a missing return: \`${name}\` must return a value of type ${type}, but has reached its end without one.`,
    );
  }

  /** The library's own complaint, such as `front() called on an empty vector`. */
  precondition(complaint: string): Fault {
    return this.plain(
      `a call that the library forbids: ${complaint.replace(/^.* failed: /s, "").trim()}.`,
    );
  }

  freedTwice(block: Block, by: Allocation["by"]): Fault {
    const advice =
      by === "malloc"
        ? ""
        : " If an object with a pointer is copied, both copies delete the same thing, unless its class has a copy constructor and an operator=.";
    return this.about(
      block,
      `a second ${RELEASES[by]}: ${this.pointerTo(block)} leads to ${this.describe(block)}, which has been freed already.${advice}`,
    );
  }

  mismatched(block: Block, by: Allocation["by"]): Fault {
    const right = RELEASES[block.allocation?.by ?? by];
    return this.about(
      block,
      `a mismatched ${RELEASES[by]}: ${this.pointerTo(block)} leads to ${this.describe(block)}, which needs \`${right}\`.`,
    );
  }

  notVirtual(block: Block): Fault {
    return this.about(
      block,
      `a mismatched delete: ${this.pointerTo(block)} leads to ${this.describe(block)}, but deletes it as another class. Give the base class a virtual destructor.`,
    );
  }

  notAllocated(address: number, by: Allocation["by"], block: Block | undefined): Fault {
    const target =
      !block || block.kind === "library"
        ? "no allocation"
        : `${address === block.address ? "" : "the middle of "}${this.describe(block)}`;
    return this.about(
      block,
      `a wrong ${RELEASES[by]}: ${block ? this.pointerTo(block) : "the pointer"} leads to ${target}. Only an address that \`${by}\` gave can be freed.`,
    );
  }

  /** An exception, by the name that `typeid` gives its type. */
  uncaught(address: number, mangled: string, what: string | undefined): Fault {
    const { memory } = this.machine;
    const own = this.machine.types.named().find((type) => type.class?.mangled === mangled);
    const library = /^N?St(?:3__2)?(?:8ios_base)?(\d+)(.*)/.exec(mangled);
    let text =
      own?.name ?? (library ? `std::${library[2]?.slice(0, Number(library[1]))}` : "a value");
    if (mangled === "i") text = `the int ${memory.view.getInt32(address, true)}`;
    if (mangled === "PKc")
      text = `the text "${memory.textAt(memory.view.getUint32(address, true))}"`;
    const reason = mangled === "St12out_of_range" && AT_OF.test(what ?? "") ? OUTSIDE : what;
    return this.plain(`an exception that nothing catches: ${text}${reason ? `: ${reason}` : ""}`);
  }

  plain(message: string): Fault {
    return { message, places: [] };
  }

  /** Such as "the variable `name` (char[1])", or "the int[3] that `new[]` made". */
  describe({ kind, size, variable, allocation }: Block): string {
    const info = this.machine.program.debugInfo.variables[variable ?? -1];
    if (info) return `the variable \`${info.name}\` (${this.machine.types.at(info.type).name})`;
    if (!allocation) return kind === "stack" ? "a parameter or a temporary" : "a text in quotes";
    const { by, type, cookie } = allocation;
    if (by === "alloca") return "an array of variable length";
    if (by === "throw") return "an exception";
    if (type === undefined)
      return by === "malloc"
        ? `the ${counted(size, "byte")} that \`malloc\` gave`
        : "the storage of a container, a string or a smart pointer";
    const item = this.machine.types.at(type);
    return `the ${(by === "new" ? item : item.array((size - cookie) / (item.size || 1))).name} that \`${by}\` made`;
  }

  private afterItsEnd(block: Block, line: string): string {
    const what = this.describe(block);
    const when = this.hasNamesake(block) ? " of an earlier round or call" : "";
    if (block.kind === "stack")
      return `a use after its scope: ${line} ${what}${when}, which no longer exists.`;
    const { by = "new", type } = block.allocation ?? {};
    if (by !== "new" || type !== undefined)
      return `a use after ${RELEASES[by]}: ${line} ${what}, which has been freed.`;
    return `a reference that was left behind: ${line} ${what}, which has been freed. A vector moves its items when it grows, and what is erased or destroyed is gone, but pointers, references and iterators stay where they were.`;
  }

  /** Whether its declaration has been run again, so that the student sees a variable of that name. */
  private hasNamesake({ variable }: Block): boolean {
    return this.machine.calls.stack.some(({ frame, site }) =>
      site?.slots.some(
        (slot) => variable !== undefined && frame.probed.slots[slot]?.variable === variable,
      ),
    );
  }

  /** The source's expression. Where that lacks its indexes, the place in the variable tells them. */
  private called(named: Named): string | undefined {
    const { name } = named;
    const path = this.pathTo(named);
    const known = path?.startsWith(name.replace(/\[.*/, "") + (name && "[")) ? path : name;
    return known ? `\`${known}\`` : undefined;
  }

  /** Such as `board[1][2]`, for something that is a variable or a part of one. */
  private pathTo({ address, size }: Named): string | undefined {
    const block = this.machine.blocks.at(address);
    const variable = this.machine.program.debugInfo.variables[block?.variable ?? -1];
    if (!block || !variable) return undefined;
    const type = this.machine.types.at(variable.type);
    const offset = address - block.address;
    const parts = [{ access: "", type, offset: 0 }, ...type.partsAt(offset)];
    const part =
      size === 0
        ? parts.at(-1)
        : parts.find((each) => each.offset === offset && each.type.size === size);
    return part && variable.name + part.access;
  }

  private pointerTo({ address, size }: Block): string {
    const name = this.machine.accesses.latestPointer(Infinity, address, address + size);
    return name ? `\`${name}\`` : "the pointer";
  }

  private about(block: Block | undefined, message: string): Fault {
    const places = Object.entries(block ? this.lifeOf(block) : {}).flatMap(([label, step = -1]) =>
      step < 0 ? [] : { label, step },
    );
    return { message, places };
  }

  private lifeOf(block: Block): Record<string, number | undefined> {
    const { allocation, isDead } = block;
    if (allocation)
      return {
        [MADE]: allocation.madeAt,
        "Where it was freed": isDead ? allocation.freedAt : undefined,
      };
    const { frame, slot = 0 } = this.machine.blocks.slotOf(block) ?? {};
    const hasEnded = (frame?.endedAt[slot] ?? -1) >= (frame?.begunAt[slot] ?? 0);
    const end = hasEnded ? frame?.endedAt[slot] : frame?.returnedAt;
    return { [MADE]: frame?.begunAt[slot], "Where its scope ended": isDead ? end : undefined };
  }
}

/** Such as "through `card`, this line writes". */
function clauseOn({ verb, through }: Access): string {
  return `${through ? `through \`${through}\`, ` : ""}this line ${verb}`;
}
