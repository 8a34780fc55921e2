// The simple part of Java's expressions, which can be worked out without javac.
import { attempt } from "../../../moldable/reflect.js";
import { Primitive, type Value } from "../values.js";
import { unsure } from "./unsure.js";

export type Expression =
  | { readonly kind: "literal"; readonly value: Value }
  | { readonly kind: "name"; readonly of?: Expression; readonly name: string }
  | {
      readonly kind: "call";
      readonly of?: Expression;
      readonly name: string;
      readonly values: readonly Expression[];
    }
  | { readonly kind: "index"; readonly of: Expression; readonly index: Expression }
  | { readonly kind: "unary"; readonly operator: string; readonly of: Expression }
  | {
      readonly kind: "binary";
      readonly operator: string;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: "instanceof"; readonly of: Expression; readonly name: string }
  | {
      readonly kind: "choice";
      readonly test: Expression;
      readonly yes: Expression;
      readonly no: Expression;
    };

const TOKEN =
  /\((?:returns|thrown)\)|"(?:\\.|[^"\\])*"|'(?:\\u\w{4}|\\.|[^'\\])'|0x[\da-f_]+l?|(?:\d[\d_]*\.?\d*|\.\d+)(?:e[+-]?\d+)?[lfd]?|[\p{ID_Continue}$]+|>>>|<<|>>|[<>=!]=|&&|\|\||\+\+|--|\S/giu;
const NAME = /^([\p{ID_Start}_$]|\(\w)/u;

/** The loosest first. */
const PRECEDENCE = [
  "||",
  "&&",
  "|",
  "^",
  "&",
  "== !=",
  "< > <= >= instanceof",
  "<< >> >>>",
  "+ -",
  "* / %",
].map((level) => level.split(" "));
const CASTS = ["int", "long", "double", "float", "char"];

/** Gives nothing for any other text. */
export function parse(text: string): Expression | undefined {
  return attempt(() => parseAll(text), undefined);
}

function parseAll(text: string): Expression {
  const tokens: string[] = text.match(TOKEN) ?? [];
  const take = (token: string): boolean => tokens[0] === token && !!tokens.shift();
  const closed = <Inner>(inner: Inner, closer: string): Inner => (take(closer) ? inner : unsure());
  const name = (): string =>
    NAME.test(tokens[0] ?? "") && !/^(new|super|switch|class)$/.test(tokens[0] ?? "")
      ? (tokens.shift() as string)
      : unsure();

  function choice(): Expression {
    const test = binary(0);
    return take("?") ? { kind: "choice", test, yes: closed(choice(), ":"), no: choice() } : test;
  }

  function binary(level: number): Expression {
    const operators = PRECEDENCE[level];
    if (!operators) return unary();
    let left = binary(level + 1);
    for (let operator; (operator = operators.find(take));) {
      left =
        operator === "instanceof"
          ? { kind: "instanceof", of: left, name: name() }
          : { kind: "binary", operator, left, right: binary(level + 1) };
    }
    return left;
  }

  function unary(): Expression {
    const isCast = tokens[0] === "(" && CASTS.includes(tokens[1] ?? "") && tokens[2] === ")";
    const operator = isCast ? tokens.splice(0, 3)[1] : ["!", "-", "+", "~"].find(take);
    if (operator) return { kind: "unary", operator, of: unary() };
    let of = primary();
    while (tokens[0] === "." || tokens[0] === "[") {
      of =
        tokens.shift() === "." ? member(of) : { kind: "index", of, index: closed(choice(), "]") };
    }
    return of;
  }

  function primary(): Expression {
    if (take("(")) return closed(choice(), ")");
    const value = literalOf(tokens[0] ?? "");
    if (value === undefined) return member();
    tokens.shift();
    return { kind: "literal", value };
  }

  function member(of?: Expression): Expression {
    const found = { of, name: name() };
    if (!take("(")) return { kind: "name", ...found };
    const values: Expression[] = [];
    while (!take(")")) values.push(values.length === 0 || take(",") ? choice() : unsure());
    return { kind: "call", ...found, values };
  }

  const whole = choice();
  return tokens.length === 0 ? whole : unsure();
}

function literalOf(token: string): Value | undefined {
  if (/^(null|true|false|".*")$/.test(token)) return JSON.parse(token.replaceAll("\\'", "'"));
  if (/^'.+'$/.test(token)) {
    const character = /^'\\[^']/.test(token) ? JSON.parse(`"${token.slice(1, -1)}"`) : token.at(-2);
    return new Primitive("char", character.charCodeAt(0));
  }
  if (!/^\.?\d/.test(token)) return undefined;
  const [, whole, long] = /^(0x[\da-f]+|\d+)(l?)$/i.exec(token.replaceAll("_", "")) ?? [];
  if (whole) {
    const number = BigInt(whole.replace(/^0(?=[0-7]+$)/, "0o"));
    if (!long && number > (/^0x/i.test(whole) ? 0xffffffff : 2 ** 31 - 1)) return unsure();
    return long ? BigInt.asIntN(64, number) : Number(number) | 0;
  }
  const real = parseFloat(token.replaceAll("_", ""));
  return /f$/i.test(token)
    ? new Primitive("float", Math.fround(real))
    : new Primitive("double", real);
}
