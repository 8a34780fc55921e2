// What objects are called: by their short `toString()`, or by their class and the fields that tell
// them from the other objects of that class. Every word of a label is read at the step on show.
import { withoutCodes } from "../../inspector/terminal-text.js";
import { countsOf } from "../../moldable/collections.js";
import { clip } from "../../moldable/label.js";
import { axesIn, AXIS, roleOf, sideOf } from "./field-roles.js";
import type { LiveObjects } from "./live-objects.js";

const LONGEST = { ownText: 80, word: 24 };
const MAX = { fields: 3, siblings: 500 };

/** Fields that name an object by themselves, and those that do so in pairs. */
const NAME = /^(name|title|label)$/;
const PART_OF_NAME =
  /^(colou?r|farbe|owner|player|team|side|id|number|num|nr|index|idx|suit|rank|row|col|column|x|y|value|key|data|symbol|type|kind|(is)?white)$/;
/** What programs call the places of a board. Such a one keeps its coordinates. */
export const SQUARE = /square|cell|field|tile|space|spot|feld|box|slot|place|position|location/i;
/** A setter may give these their value, and then they stay. */
const SET_ONCE = /^(name|title|colou?r|farbe|id|(is)?white)$/;

/** The fields by which the objects of one class go, and how many of them have each name. */
interface Naming {
  readonly fields: readonly string[];
  /** Whether the last two of them are a column and a row. */
  readonly isPlaced: boolean;
  readonly counts: ReadonlyMap<string, number>;
  /** The objects that it was chosen for, each with its lasting fields as they were then. */
  readonly states: ReadonlyMap<unknown, string>;
}

/** Labels for the instances of one step. */
export class Labels {
  private readonly namings: Map<string, Naming>;
  /** The classes whose namings were chosen at this very step. */
  private readonly fresh = new Set<string>();

  constructor(
    private readonly live: LiveObjects,
    earlier?: Labels,
  ) {
    this.namings = earlier?.namings ?? new Map();
  }

  /** The object's own short text, or else its name. */
  labelOf(object: unknown): string {
    return this.shortTextOf(object) || this.nameOf(object);
  }

  /** Its `toString()` without colours and margins, if that is one short line. It may be empty. */
  shortTextOf(object: unknown): string | undefined {
    const text = withoutCodes(this.live.reader.ownTextOf(object) ?? "\0").trim();
    return text.length > LONGEST.ownText || /\p{Cc}/u.test(text) ? undefined : text;
  }

  /** Such as `Token RED 2` or `Square (3, 4)`. Namesakes get a number, in a language that counts its objects. */
  nameOf(object: unknown): string {
    const { reader } = this.live;
    const words = this.wordsOf(object).join(" ");
    const { isPlaced, counts } = this.namingOf(object);
    const isShared = (counts.get(words) ?? 0) > 1;
    const serial = isShared && reader.serialOf?.(object);
    // A plain object of JavaScript has no class worth naming.
    const className = reader.classOf(object).replace(/^Object$/, words ? "" : "$&");
    const said = isPlaced ? words.replace(/(?<!\S)(-?\d+) (-?\d+)$/, "($1, $2)") : words;
    const parts = [namesClass(words, className) ? "" : className, said, serial && `#${serial}`];
    return parts.filter(Boolean).join(" ");
  }

  /** What its name says after the class. */
  wordsOf(object: unknown): string[] {
    const values = this.live.fieldsOf(object);
    return withoutRepeats(this.namingOf(object).fields.map((name) => this.wordFor(name, values)));
  }

  private namingOf(object: unknown): Naming {
    const className = this.live.reader.classOf(object);
    const known = this.namings.get(className);
    if (known && (this.fresh.has(className) || known.states.get(object) === this.stateOf(object)))
      return known;
    const siblings = this.live.byClass.get(className);
    const naming = this.choose(className, siblings?.slice(0, MAX.siblings) ?? [object]);
    this.namings.set(className, naming);
    if (siblings) this.fresh.add(className);
    return naming;
  }

  private stateOf(object: unknown): string {
    const className = this.live.reader.classOf(object);
    const values = this.live.fieldsOf(object);
    return [...values.keys()]
      .map((field) => this.isLasting(field, className) && this.wordFor(field, values))
      .join();
  }

  /** The fields that are plainly a name, and then any other lasting one that tells siblings apart. */
  private choose(className: string, siblings: readonly unknown[]): Naming {
    const rows = siblings.map((each) => this.live.fieldsOf(each));
    const [first = new Map<string, unknown>()] = rows;
    const axes = axesIn(first, className);
    // One coordinate without the other would pass for the object's number.
    const withPartner = (field: string): string[] => (axes.includes(field) ? axes : [field]);
    const lasting = [...first.keys()].filter((field) =>
      withPartner(field).every((each) => this.isLasting(each, className)),
    );
    const columns = new Map(
      lasting.map((field) => [field, rows.map((row) => this.wordFor(field, row))]),
    );
    const usable = lasting.filter((field) => columns.get(field)?.some(Boolean));
    const inOrder = (fields: string[]): string[] => usable.filter((it) => fields.includes(it));
    const namesBy = (fields: string[]): string[] =>
      rows.map((_, row) =>
        withoutRepeats(inOrder(fields).map((field) => columns.get(field)?.[row] ?? "")).join(" "),
      );
    const varietyOf = (fields: string[]): number => new Set(namesBy(fields)).size;

    const name = usable.find((field) => NAME.test(roleOf(field, className)));
    const parts = usable.filter(
      (field) => axes.includes(field) || PART_OF_NAME.test(roleOf(field, className)),
    );
    const chosen = name ? [name] : parts.slice(0, 2);
    for (const field of [...parts, ...usable]) {
      const helps = varietyOf([...chosen, field]) > varietyOf(chosen);
      if (helps && chosen.length < MAX.fields) chosen.push(field);
    }
    const fields = inOrder(chosen.flatMap(withPartner));
    const isPlaced = fields.slice(-2).filter((field) => axes.includes(field)).length === 2;
    const states = new Map(siblings.map((each) => [each, this.stateOf(each)]));
    return { fields, isPlaced, counts: countsOf(namesBy(fields)), states };
  }

  private isLasting(field: string, className: string): boolean {
    const role = roleOf(field, className);
    const staysPut = AXIS.test(role) && SQUARE.test(className);
    return !this.live.isAssigned(field) || SET_ONCE.test(role) || staysPut;
  }

  /** A field's value in a name. An object, such as an owner, goes by its own name there. */
  private wordFor(field: string, values: ReadonlyMap<string, unknown>): string {
    const { live } = this;
    const value = values.get(field);
    if (typeof value === "boolean") return sideOf(field, value) ?? "";
    if (live.reader.idOf(value) === undefined) return this.plainWordFor(value);
    const className = live.reader.classOf(value);
    const fields = [...live.fieldsOf(value)].filter(
      ([field, held]) => this.isLasting(field, className) && this.plainWordFor(held),
    );
    const playing = (role: RegExp): typeof fields =>
      fields.filter(([field]) => role.test(roleOf(field, className)));
    const [name] = playing(NAME);
    const naming = name ? [name] : playing(PART_OF_NAME).slice(0, 2);
    return naming.map(([, held]) => this.plainWordFor(held)).join(" ");
  }

  private plainWordFor(value: unknown): string {
    const isSilent = ["undefined", "boolean", "function"].includes(typeof value) || value === null;
    const { reader } = this.live;
    if (isSilent || reader.idOf(value) !== undefined || reader.isAbsent?.(value)) return "";
    const text = typeof value === "string" ? withoutCodes(value) : reader.textOf(value);
    return /\p{Cc}/u.test(text) ? "" : clip(text.replace(/^'(.)'$/, "$1").trim(), LONGEST.word);
  }
}

/** A token and its owner may both say "red". Equal numbers are kept. */
function withoutRepeats(words: readonly string[]): string[] {
  return words.filter((word, i) => word && (/^-?\d/.test(word) || words.indexOf(word) === i));
}

/** Whether some words say what a class is already, as "Player 1" does of a `HumanPlayer`. */
function namesClass(words: string, className: string): boolean {
  const noun = /\p{Lu}\p{Ll}+$/u.exec(className)?.[0].toLowerCase();
  return (
    noun !== undefined &&
    words
      .toLowerCase()
      .split(/\P{L}+/u)
      .includes(noun)
  );
}
