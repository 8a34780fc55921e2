// The expressions of C++ that change nothing.
import { InputError } from "../../../input/input-error.js";
import { RETURNS, THROWN } from "../../paths.js";
import { VOID_TYPE, type Type } from "../debug-info/types.js";
import { BASIC_TYPES } from "../values/basic-types.js";
import type { Scalar, Text } from "../values/operand.js";
import { literalOf } from "./literals.js";

/** `text` is its source, for messages. `a->b` is read as `(*a).b`. */
export type Expression = { readonly text: string } & Shape;

type Shape =
  | { kind: "literal"; value: Scalar | Text }
  | { kind: "name"; name: string }
  | { kind: "member"; of: Expression; name: string }
  | { kind: "index"; of: Expression; index: Expression }
  | { kind: "call"; callee: Expression; values: Expression[] }
  | { kind: "unary"; operator: string; of: Expression }
  | { kind: "binary"; operator: string; left: Expression; right: Expression }
  | { kind: "choice"; test: Expression; yes: Expression; no: Expression }
  | { kind: "cast"; type: Type; of: Expression; isDynamic?: boolean }
  | { kind: "object"; type: Type; values: Expression[] }
  | { kind: "sizeof"; of: Expression | Type };

/** C++ cannot be parsed without knowing what its names are. */
export interface Vocabulary {
  typeNamed(name: string): Type | undefined;
  /** What a macro stands for. */
  expansionOf(name: string): string | undefined;
}

const TOKEN =
  /\((?:returns|thrown)\)|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|\.?\d(?:[eE][-+]|'?[\w.])*|[\p{ID_Continue}$]+|::|->|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S/gu;
const NAME = /^[\p{ID_Start}_$]/u;
const CHANGE = /^(\+\+|--|(<<|>>|[-+*/%&|^])?=|new|delete|throw)$/;
const TYPE_WORD = /^(const|unsigned|signed|long|short|int|char|bool|float|double|void)$/;
const SPELLED: Record<string, string> = { and: "&&", or: "||", not: "!" };
const [MAX_TOKENS, MAX_MACRO_DEPTH] = [500, 4];

// prettier-ignore
const PRECEDENCE = [["||"], ["&&"], ["|"], ["^"], ["&"], ["==", "!="], ["<", "<=", ">", ">="], ["<<", ">>"], ["+", "-"], ["*", "/", "%"]];

// prettier-ignore
const ALIASES = new Map(Object.entries({
  size_t: "unsigned long", int8_t: "signed char", uint8_t: "unsigned char", int16_t: "short", uint16_t: "unsigned short",
  int32_t: "int", uint32_t: "unsigned int", int64_t: "long long", uint64_t: "unsigned long long",
}));

export function parse(text: string, vocabulary: Vocabulary): Expression {
  const tokens = tokensOf(text, vocabulary);
  const change = tokens.find((token) => CHANGE.test(token));
  const hint = change === "=" ? " (to compare, write ==)" : "";
  if (change) throw new InputError(`a watch only looks, so it cannot use ${change}${hint}`);
  return new Parser(tokens, vocabulary).whole();
}

function tokensOf(text: string, vocabulary: Vocabulary, depth = 0): string[] {
  const tokens: string[] = [];
  for (const [token] of text.matchAll(TOKEN)) {
    const isMember = [".", "->", "::"].includes(tokens.at(-1) ?? "");
    const expansion =
      depth < MAX_MACRO_DEPTH && !isMember ? vocabulary.expansionOf(token) : undefined;
    if (expansion !== undefined) tokens.push(...tokensOf(expansion, vocabulary, depth + 1));
    else tokens.push(Object.hasOwn(SPELLED, token) ? (SPELLED[token] as string) : token);
    if (tokens.length > MAX_TOKENS) throw new InputError("this expression is too long for a watch");
  }
  return tokens;
}

class Parser {
  private at = 0;

  constructor(
    private readonly tokens: readonly string[],
    private readonly vocabulary: Vocabulary,
  ) {}

  whole(): Expression {
    const expression = this.choice();
    return this.at === this.tokens.length ? expression : this.fail();
  }

  private choice(): Expression {
    const [start, test] = [this.at, this.binary(0)];
    if (!this.take("?")) return test;
    return this.node(start, { kind: "choice", test, yes: this.before(":"), no: this.choice() });
  }

  private binary(level: number): Expression {
    const [start, operators] = [this.at, PRECEDENCE[level]];
    if (!operators) return this.unary();
    let left = this.binary(level + 1);
    for (let operator; (operator = this.take(...operators));)
      left = this.node(start, { kind: "binary", operator, left, right: this.binary(level + 1) });
    return left;
  }

  private unary(): Expression {
    const start = this.at;
    const operator = this.take("!", "-", "+", "~", "*", "&");
    if (operator) return this.node(start, { kind: "unary", operator, of: this.unary() });
    if (this.take("sizeof"))
      return this.node(start, { kind: "sizeof", of: this.typeBetween("(", ")") ?? this.unary() });
    const type = this.typeBetween("(", ")");
    return type ? this.node(start, { kind: "cast", type, of: this.unary() }) : this.postfix();
  }

  private postfix(): Expression {
    const start = this.at;
    let of = this.primary();
    for (let sign; (sign = this.take(".", "->", "[", "("));) {
      if (sign === "->") of = { kind: "unary", operator: "*", of, text: `*${of.text}` };
      if (sign === "[") of = this.node(start, { kind: "index", of, index: this.before("]") });
      else if (sign === "(")
        of = this.node(start, { kind: "call", callee: of, values: this.list(")") });
      else of = this.node(start, { kind: "member", of, name: this.name() ?? this.fail() });
    }
    return of;
  }

  private primary(): Expression {
    const start = this.at;
    if (this.take("(")) return this.before(")");
    if (this.take("{"))
      throw new InputError("write the class before the braces, as in Point{1, 2}");
    const value = literalOf(this.tokens[this.at] ?? "");
    if (value) this.at++;
    if (value) return this.node(start, { kind: "literal", value });

    const keyword = this.take("static_cast", "dynamic_cast");
    const type = keyword ? (this.typeBetween("<", ">") ?? this.fail()) : this.type();
    const bracket = type?.class && !keyword && this.take("(", "{");
    if (bracket) {
      const values = this.list(bracket === "(" ? ")" : "}");
      return this.node(start, { kind: "object", type, values });
    }
    if (type && this.take("(")) {
      const isDynamic = keyword === "dynamic_cast";
      return this.node(start, { kind: "cast", type, of: this.before(")"), isDynamic });
    }
    if (type) throw new InputError(`${type.name} is a type, and has no value`);
    let name = this.take(RETURNS, THROWN) ?? this.name() ?? this.fail();
    const isGet =
      /^(std::)?get$/.test(name) && /^<\d+>\(/.test(this.tokens.slice(this.at).join(""));
    if (isGet) name += this.tokens.slice(this.at, (this.at += 3)).join("");
    return this.node(start, { kind: "name", name });
  }

  private list(closing: string): Expression[] {
    const values: Expression[] = [];
    while (!this.take(closing))
      values.push(values.length === 0 || this.take(",") ? this.choice() : this.fail());
    return values;
  }

  /** Such as `game::Token::made`. */
  private name(): string | undefined {
    let name = this.take("::") ?? "";
    while (NAME.test(this.tokens[this.at] ?? "")) {
      name += this.tokens[this.at++];
      if (!this.take("::")) return name;
      name += "::";
    }
    return undefined;
  }

  /** Takes nothing unless all of it is there. */
  private typeBetween(open: string, close: string): Type | undefined {
    const start = this.at;
    const type = this.take(open) && this.type();
    if (type && this.take(close)) return type;
    this.at = start;
    return undefined;
  }

  private type(): Type | undefined {
    const start = this.at;
    const words: string[] = [];
    while (TYPE_WORD.test(this.tokens[this.at] ?? "")) words.push(this.tokens[this.at++] as string);
    const isBuiltIn = words.some((word) => word !== "const");
    let type = isBuiltIn ? basicTypeOf(words) : this.namedType(this.name() ?? "");
    if (type && words.includes("const")) type = type.asConst;
    while (type && this.take("*")) type = type.pointer();
    if (!type) this.at = start;
    return type;
  }

  private namedType(name: string): Type | undefined {
    return (
      this.vocabulary.typeNamed(name) ??
      BASIC_TYPES.get(ALIASES.get(name.replace(/^std::/, "")) ?? "")
    );
  }

  private before(closing: string): Expression {
    const expression = this.choice();
    return this.take(closing) ? expression : this.fail();
  }

  private take(...wanted: string[]): string | undefined {
    return wanted.includes(this.tokens[this.at] ?? "") ? this.tokens[this.at++] : undefined;
  }

  private node(start: number, shape: Shape): Expression {
    const words = this.tokens.slice(start, this.at).join(" ");
    return {
      ...shape,
      text: words.replace(/ ?(\.|->|::|[[({]) ?| ([\]),}])/g, "$1$2").replace(/^([*&!-]) /, "$1"),
    };
  }

  private fail(): never {
    const token = this.tokens[this.at];
    throw new InputError(
      token ? `a watch cannot read the ${token} here` : "the expression is not complete",
    );
  }
}

/** The words may come in any order, and `int` and `signed` are mostly left out. */
function basicTypeOf(words: readonly string[]): Type | undefined {
  const core =
    words.filter((word) => !/^(const|unsigned|signed|int)$/.test(word)).join(" ") || "int";
  const sign = words.find((word) => word === "unsigned" || (word === "signed" && core === "char"));
  return core === "void" ? VOID_TYPE : BASIC_TYPES.get(sign ? `${sign} ${core}` : core);
}
