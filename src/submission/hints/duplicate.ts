// Passages that are the same but for a few names and values.
import { groupBy } from "../../moldable/collections.js";
import { counted } from "../../moldable/label.js";
import type { Method } from "../code/method.js";
import type { Syntax } from "../code/syntax.js";
import { someOf } from "../some-of.js";
import { placeIn, type Finding, type HintKind } from "./hint.js";

/** The smallest passage that is worth a method. Its words are its names and values. */
const LEAST = { words: 16, lines: 6, statements: 4 };
/** Each difference between two copies would be a parameter of that method. */
const MOST_DIFFERENCES = 3;
/** A hint gains a point of weight for so many words that one method would save. */
const WORDS_FOR_A_POINT = 40;
/** Past this many passages of one shape, comparing each with each would take too long. */
const MOST_COMPARED = 40;

/** A statement, with a number that it shares with all that differ only in their words. */
interface Statement {
  readonly syntax: Syntax;
  readonly shape: number;
  readonly words: readonly string[];
}

/** Some statements of one block, from one index up to another. */
interface Passage {
  readonly method: Method;
  readonly block: readonly Statement[];
  readonly from: number;
  readonly to: number;
}

/** A passage that stands in several places. */
export const duplicate: HintKind = {
  kind: "duplicate",
  lesson: { title: "Duplicate code", path: "notebook/design/review#duplicate-code" },
  find({ methods }) {
    const shapes = new Shapes();
    const seeds = methods.flatMap((method) =>
      method.nodes.flatMap((node) => seedsIn(method, node.statements.map(shapes.statementOf))),
    );
    const byShape = groupBy(seeds, (seed) => String(statementsOf(seed).map(({ shape }) => shape)));
    const families = [...byShape.values()]
      .flatMap((alike) => familiesAmong(alike.slice(0, MOST_COMPARED)))
      .sort((a, b) => savingOf(b) - savingOf(a));
    const told: Passage[] = [];
    return families.flatMap((family) => {
      if (family.some((one) => told.some((other) => overlap(one, other)))) return [];
      told.push(...family);
      return findingFor(family);
    });
  },
};

type Family = readonly [Passage, ...Passage[]];

class Shapes {
  private readonly numbers = new Map<string, number>();
  private readonly known = new Map<Syntax, number>();

  readonly statementOf = (syntax: Syntax): Statement => {
    const nodes = [syntax, ...syntax.descendants()];
    // Backwards, each node comes after its children.
    if (!this.known.has(syntax))
      for (const node of nodes.toReversed()) this.known.set(node, this.shapeOf(node));
    const words = nodes.filter(isWord).map(({ text }) => text);
    return { syntax, shape: this.known.get(syntax) as number, words };
  };

  private shapeOf(node: Syntax): number {
    const parts = node.children.map((child) => this.known.get(child));
    const key = isWord(node)
      ? "word"
      : `${node.kind === "operator" ? node.text : node.type} ${parts}`;
    if (!this.numbers.has(key)) this.numbers.set(key, this.numbers.size);
    return this.numbers.get(key) as number;
  }
}

function isWord({ children, kind }: Syntax): boolean {
  return children.length === 0 && kind !== "operator";
}

/** For each statement of a block, the shortest passage from there that has words enough. */
function seedsIn(method: Method, block: readonly Statement[]): Passage[] {
  return block.flatMap((_, from) => {
    let [to, words] = [from, 0];
    while (to < block.length && words < LEAST.words) words += block[to++]?.words.length ?? 0;
    return words < LEAST.words ? [] : { method, block, from, to };
  });
}

/** Sorts seeds of one shape into families of copies, each as long as its copies agree. */
function familiesAmong(seeds: readonly Passage[]): Family[] {
  const families: [Passage, ...Passage[]][] = [];
  for (const seed of seeds) {
    const home = families.find((family) => areCopies([...family, seed]));
    if (home) home.push(seed);
    else families.push([seed]);
  }
  return families
    .filter((family) => family.length > 1 && !isCopyOfAFile(family))
    .map(longest)
    .filter(([first]) => isWorthAMethod(first));
}

/** The same class in two files is a spare copy or an older version, and no matter of design. */
function isCopyOfAFile([{ method }, ...others]: Family): boolean {
  return others.every(
    (other) =>
      other.method.file !== method.file && !!method.owner && other.method.owner === method.owner,
  );
}

function longest(family: Family): Family {
  for (;;) {
    const longer = family.map((each) => ({ ...each, to: each.to + 1 })) as unknown as Family;
    const next = new Set(family.map(({ block, to }) => block[to]?.shape));
    if (next.size > 1 || next.has(undefined) || !areCopies(longer)) return family;
    family = longer;
  }
}

function areCopies([first, ...others]: readonly Passage[]): boolean {
  if (!first) return false;
  const words = wordsOf(first);
  return others.every((other, index) => {
    if (overlap(other, others[index - 1] ?? first)) return false;
    const changes = wordsOf(other).flatMap((word, at) =>
      word === words[at] ? [] : `${words[at]} ${word}`,
    );
    return new Set(changes).size <= MOST_DIFFERENCES;
  });
}

/** A run of statements that are all alike, such as `add(1, 2); add(1, 3)`, is a list of data. */
function isWorthAMethod(passage: Passage): boolean {
  const nodes = statementsOf(passage).flatMap(({ syntax }) => [syntax, ...syntax.descendants()]);
  const inner = nodes.flatMap(({ statements }) => statements).length;
  const shapes = new Set(statementsOf(passage).map(({ shape }) => shape)).size;
  return inner + shapes >= LEAST.statements && linesOf(passage) >= LEAST.lines;
}

function statementsOf({ block, from, to }: Passage): readonly Statement[] {
  return block.slice(from, to);
}

function wordsOf(passage: Passage): string[] {
  return statementsOf(passage).flatMap(({ words }) => words);
}

function endsOf({ block, from, to }: Passage): [first: Syntax, last: Syntax] {
  return [(block[from] as Statement).syntax, (block[to - 1] as Statement).syntax];
}

function linesOf(passage: Passage): number {
  const [first, last] = endsOf(passage);
  return last.lastLine - first.line + 1;
}

function overlap(one: Passage, other: Passage): boolean {
  const [[start, end], [otherStart, otherEnd]] = [endsOf(one), endsOf(other)];
  return (
    start.lines === otherStart.lines && start.start < otherEnd.end && otherStart.start < end.end
  );
}

/** The words that one method in place of the copies would save. */
function savingOf(family: Family): number {
  return wordsOf(family[0]).length * (family.length - 1);
}

function findingFor(family: Family): Finding {
  const [first, ...others] = family;
  const places = others.map((other) => `${other.method.file.path}:${endsOf(other)[0].line}`);
  const isExact = others.every((other) => String(wordsOf(other)) === String(wordsOf(first)));
  const changes = isExact ? "" : ", with at most three names or values changed";
  return {
    ...placeIn(first.method, endsOf(first)[0].line),
    text: `These ${counted(linesOf(first), "line")} stand again at ${someOf(places, 2)}${changes}. Keep them in one place, or a fix to one copy will miss the ${others.length > 1 ? "others" : "other"}.`,
    weight: Math.min(9, 3 + savingOf(family) / WORDS_FOR_A_POINT),
  };
}
