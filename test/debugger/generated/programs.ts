// Random TypeScript programs that print expressions. A seed always gives the same program.
import { Random } from "../../../src/games/random.js";

/** Few names, so that they often hide each other. */
const NAMES = {
  number: ["n", "size", "turn"],
  string: ["s", "name"],
  list: ["xs", "dice"],
  token: ["t", "pawn"],
};

/** In a form, `N`, `S`, `B`, `L`, `T` and `A` stand for an expression of each of these types. */
const TYPES = { N: "number", S: "string", B: "boolean", L: "list", T: "token", A: "any" };

const forms = (text) => text.trim().split(/\s*¦\s*|\s*\n\s*/);

const LEAVES = {
  number: forms(
    "0 ¦ 1 ¦ 3 ¦ 7 ¦ 0.1 ¦ (-0) ¦ 1e21 ¦ 0x1f ¦ count ¦ Size.Large ¦ Die.Low ¦ Die.High ¦ lib.count",
  ),
  string: forms(`"" ¦ "a" ¦ "Zoë" ¦ '7' ¦ "a;b // c" ¦ Colour.Red ¦ Team.Home ¦ "🎲"`),
  boolean: forms("true ¦ false"),
  list: forms("[] ¦ [3, 1, 2] ¦ [10, 9]"),
  token: forms(`new Token(2) ¦ new Runner(5, "r")`),
};

const FORMS = {
  number:
    forms(`(N + N) ¦ (N - N * N) ¦ (N / N) ¦ (N % N) ¦ ((N) ** 2) ¦ (N | N) ¦ (N >>> N) ¦ (- N) ¦ (+ S) ¦ (B ? N : N)
    Math.max(N, ...L) ¦ S.length ¦ L.length ¦ (L[N] ?? N) ¦ T.place ¦ T.ahead ¦ T.move(N) ¦ (T?.next?.place ?? N) ¦ (L.pop() ?? 0)
    (N as number) ¦ (<number>N) ¦ ((N + N as any) * N) ¦ (N satisfies number) ¦ L[0]! ¦ (A as unknown as number, N) ¦ first<number>(L)
    bump() ¦ (bump(), count) ¦ Token.made ¦ L.reduce((n: number, size) => n + size, N) ¦ (({ n = N }: any) => n + N)({}) ¦ new Set<number>(L).size`),
  string:
    forms(`(S + N).slice(-9) ¦ \`\${N}:\${S}\`.slice(-9) ¦ S.toUpperCase() ¦ (typeof A) ¦ L.join() ¦ String(T) ¦ T.name ¦ (S as string)
    (S || S) ¦ (Die[N] ?? "none") ¦ S.replace(/[a/]/g, "-") ¦ Object.keys(Team).join() ¦ (N).toFixed(1) ¦ String.raw\`\\n\${N}\``),
  boolean:
    forms(`(N < N) ¦ (N === N) ¦ (<any>S == N) ¦ (S > S) ¦ (!A) ¦ (B && B) ¦ (B || B) ¦ L.includes(N) ¦ (T === T)
    (T instanceof Runner) ¦ (S in T) ¦ Object.is(N, N) ¦ ((N as number) < N) ¦ L.some((turn) => turn > N)`),
  list: forms(`[N, N] ¦ [...L, N].slice(-4) ¦ L.map((n) => n + N) ¦ L.filter((size: number): boolean => B) ¦ L.sort() ¦ L.reverse()
    [...upTo(N)] ¦ ([N, N] as const as any) ¦ (<number[]>L) ¦ Array.from<number>(new Map([[S, N]]).values())`),
  token: forms(
    "new Token(N) ¦ new Runner(N, S) ¦ (B ? T : T) ¦ (T as Token) ¦ T! ¦ Object.assign(T, { next: T })",
  ),
  any: forms(
    "N ¦ N ¦ S ¦ B ¦ L ¦ T ¦ ({ a: N, [S]: B } as object) ¦ (T as any).missing ¦ (T.next as Token).place ¦ (BigInt(L.length) * 3n)",
  ),
};

/** `#` is a line that prints an expression, `…` some statements, and `@` a name that is used once. */
const STATEMENTS = [
  "if (B) {\n…\n} else {\n…\n}",
  "for (let turn = 0; turn < 2; turn++) {\n#\n}",
  "for (const size of L.slice(0, 2)) {\n…\n}",
  "for (const [n, name] of [S, S].entries()) {\n#\n}",
  "let @ = 0;\nwhile (@++ < 3) {\nif (B) continue;\n…\nif (B) break;\n}",
  "switch (N % 2) {\ncase 0:\n#\ncase 1:\n#\nbreak;\ndefault:\n#\n}",
  "try {\n…\nif (B) throw S;\n} catch (name) {\n#\n} finally {\n#\n}",
  "const @: (() => void)[] = [];\nfor (let n = 0; n < 2; n++) @.push(() => {\n#\n});\nfor (const each of @) each();",
  "function @(n: number, { name = S } = {}, ...xs: number[]) {\n…\n}\n@(N);\n@(N, { name: S }, N);",
  "function* @(size: number) {\n#\nyield size++;\n…\n}\nfor (const turn of @(N)) {\n#\n}",
  "void (async (n: number) => {\n#\nn += await Promise.resolve(N);\n…\nawait null;\n#\n})(N).catch(report);",
  "Promise.resolve(N).then((turn) => {\n…\n}).catch(report);",
  "class @ extends Token {\n#secret = N;\nstatic size = N;\nconstructor(private turn: number) {\nsuper(turn);\n}\nmove(n: number) {\n§\n…\nreturn n;\n}\n}\nnew @(N).move(N);",
];

const IN_METHOD =
  forms(`this.place + N ¦ this.#secret++ ¦ this.turn ¦ super.move(N) ¦ super.ahead ¦ (this as any).name
  arguments.length ¦ #secret in this ¦ (() => this.#secret as number)()`);

/** What every program imports. */
export const LIBRARY = `export let count = 0;
export const bump = (): number => ++count;
export const first = <Item>(items: Item[]): Item => items[0];
export enum Colour { Red = "red", Green = "green" }
export const enum Size { Small = 2, Large = Small * 2 }
export function* upTo(limit: number) { for (let i = 0; i < Math.min(limit, 3); i++) yield i; }
export class Token {
  static made = 0;
  next?: Token;
  constructor(public place: number, readonly name = "t") { Token.made++; }
  get ahead() { return this.place + 1; }
  move(steps: number) { return (this.place += steps); }
  toString() { return this.name + "@" + this.place; }
}
export class Runner extends Token { move(steps: number) { return super.move(2 * steps); } }
export function text(value: any): string {
  if (Array.isArray(value)) return "[" + value.map(text) + "]";
  if (value?.constructor === Object) return text(Object.entries(value));
  return Object.is(value, -0) ? "-0" : (typeof value)[0] + String(value).replace(/[^ -~]|["\\\\]/g, "?");
}
export const show = (line: number, value: string) => console.log("line " + line + " " + value);
export const report = (error: any) => console.log("lost", error?.name ?? error);
`;

/** The text of a program. Each of its lines that begins with `try { show(` prints one expression. */
export function programFor(seed) {
  const random = new Random(seed);
  let names = 0;
  const below = (limit) => random.below(limit);
  const pick = (items) => items[below(items.length)];
  const filled = (form, depth) =>
    form.replace(/(?<![\w.])[NSBLTA]\b|(?<=\.\.\.)L\b/g, (sign) => expression(TYPES[sign], depth));

  function expression(type, depth) {
    if (type === "any") return filled(pick(FORMS.any), depth);
    if (depth > 0 && below(4) > 0) return filled(pick(FORMS[type]), depth - 1);
    const variable = NAMES[type] && below(3) > 0 ? pick(NAMES[type]) : undefined;
    if (type === "number" && variable && below(8) === 0) return `(${variable}++)`;
    return variable ?? pick(LEAVES[type]);
  }

  const printing = (code) =>
    `try { show(LINE, text(${code})); } catch (e: any) { show(LINE, e.name); }`;

  /** A block's own variables come first, and are made of literals, so that none is used too early. */
  function declarations(keyword) {
    const chosen = Object.entries(NAMES).flatMap(([type, all]) =>
      all.filter(() => keyword === "let " || below(4) === 0).map((name) => [name, type]),
    );
    return chosen.map(([name, type]) => `${keyword.trim()} ${name}: any = ${pick(LEAVES[type])};`);
  }

  function statements(depth) {
    const one = () => {
      if (below(3) === 0) {
        const type = pick(Object.keys(NAMES));
        return `${pick(NAMES[type])} = ${expression(type, 2)};`;
      }
      if (depth === 0 || below(3) === 0) return printing(expression("any", 3));
      return filled(pick(STATEMENTS).replaceAll("@", `it${names++}`), 1).replace(
        /^[#§…]$/gm,
        (sign) => {
          if (sign === "…")
            return ["{", ...declarations("let"), statements(depth - 1), "}"].join("\n");
          return printing(sign === "#" ? expression("any", 2) : filled(pick(IN_METHOD), 1));
        },
      );
    };
    return Array.from({ length: 2 + below(2) }, one).join("\n");
  }

  const guarded = (depth) => `try {\n${statements(depth)}\n} catch (error) { report(error); }`;
  const lines = [
    'import { bump, Colour, count, first, report, Runner, show, Size, text, Token, upTo } from "./library";',
    'import * as lib from "./library";',
    "enum Team { Home = Colour.Red, Away = Colour.Green }",
    "enum Die { Low = Size.Small, High }",
    ...declarations("let "),
    guarded(2),
    "namespace Board {",
    ...declarations("export let"),
    "export function grow() { return size++; }",
    guarded(1),
    printing(`[Board.grow(), ${expression("number", 0)}, size]`),
    "}",
    printing(expression("any", 3)),
    // The compiler drops an import that is not used, and then no watch could name it.
    "void [bump, Colour, count, first, Runner, Token, upTo, lib, Size.Small];",
  ];
  return lines
    .join("\n")
    .split("\n")
    .map((line, index) => line.replaceAll("LINE", index + 1))
    .join("\n");
}
