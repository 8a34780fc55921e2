// Members as students jot them down: `- size: int`, `private List<Token> tokens;`, `roll()`.
// A parser would refuse most such lines. Where the colon stands tells the two word orders apart.
import { withoutEmpty } from "../../moldable/collections.js";
import type { Member, Multiplicity, Visibility } from "../model.js";
import { SIGNS } from "../notation.js";

const VISIBILITY = /^(public|protected|private)$/;
/** How UML says the same as a modifier. */
const PROPERTY = /\{ *(static|abstract) *\}/g;
const MODIFIER =
  /^(?:(public|protected|private|static|abstract|virtual|final|readonly|constexpr|inline|explicit|override|default|async|synchronized) +|@\w+ +)/;
/** The name at the end of `const Token* tokens[4]`, with what stands before and after it. */
const NAME_LAST = /^(.*?[\s*&>\].])([\p{L}_$][\p{L}\d_$]*)((?:\s*\[[^\]]*\])*)$/u;
const NAME_FIRST = /^([^:]*?)(\??)\s*:(?!:)\s*(.*)$/;
const CALL = /^((?:[^(:=]|::)*)\((.*)\)([^()]*)$/;
/** The signs in the name `operator<=`, which would be taken for a bracket and a first value. */
const OPERATOR = /(?<=\boperator) *(\(\)|[^\w\s(]+)(?= *\()/;
const WHOLE_CLASS = /^\s*(?:\w+ +)*(?:class|struct|interface|enum) +\w[^{;]*\{([^]*)\}[\s;]*$/;
/** The brace that opens a method's body, on the line of its parameters or on the next. */
const BODY = /\{(?<=\)[^{};\n]*\s*\{)(?! *(static|abstract) *\})/;

/** What the members of a plan are read from. */
interface PlanText {
  readonly name: string;
  readonly kind: string;
  readonly members: string;
}

/** The members in some lines. The language of the project only tells what a leading `#` means. */
export function membersFrom(plan: PlanText, language?: string): Member[] {
  let section: Visibility = "public";
  return statementsIn(plan.members).flatMap((line): Member[] => {
    const label = /^(public|protected|private) *:(.*)/.exec(line);
    section = (label?.[1] as Visibility | undefined) ?? section;
    const text = (label?.[2] ?? line).trim();
    if (plan.kind === "enum" && /^[\p{L}\d_]+( *, *[\p{L}\d_]*)*$/u.test(text))
      return listed(text).map((name) => ({
        name,
        kind: "field",
        visibility: "public",
        literal: true,
      }));
    return /\p{L}/u.test(text) && !/^@\w+$/.test(text)
      ? oneByOne(text).map((each) => memberFrom(each, section, plan.name, language))
      : [];
  });
}

/** How many objects a planned field holds, and whether C++ would keep them by value. */
export function holdIn({ type = "", optional, static: isStatic }: Member): {
  multiplicity: Multiplicity;
  isByValue: boolean;
} {
  const isMany =
    /\[(?!(0\.\.)?1\])|\*\*|(List|Set|Map|Array|Queue|Deque|Stack|Collection|Vector|\b(\w+_)?(vector|array|list|deque|queue|stack|map|set))\s*</.test(
      type,
    );
  const isOptional = optional || /\[0\.\.1\]|\b(null|undefined|optional)\b/i.test(type);
  return {
    multiplicity: isMany ? "*" : isOptional ? "0..1" : "1",
    isByValue: !isStatic && !/[*&](?!\])|shared_ptr|weak_ptr/.test(type),
  };
}

/** The declarations in some code, without comments, bodies, or a class around them. */
function statementsIn(code: string): string[] {
  return withoutBodies(code.replace(/\/\/.*|\/\*[^]*?\*\//g, "").replace(WHOLE_CLASS, "$1"))
    .split(/\n|;(?![^{\n]*\})/)
    .map((part) => part.trim());
}

function withoutBodies(code: string): string {
  const start = code.search(BODY);
  if (start < 0) return code;
  let depth = 0;
  const end = [...code.matchAll(/[{}]/g)].find(
    ({ 0: brace, index }) => index >= start && (depth += brace === "{" ? 1 : -1) === 0,
  );
  // A body that is never closed ends with its line.
  const rest = end ? code.slice(end.index + 1) : code.slice(start).replace(/.*/, "");
  return `${code.slice(0, start)}\n${withoutBodies(rest)}`;
}

/** `int x, y` and `- x, y: int` each declare two fields. */
function oneByOne(declaration: string): string[] {
  const [first = "", ...more] = listed(declaration);
  const head = first.replace(/\s*=.*/, "");
  if (more.length === 0 || head.includes("(") || NAME_FIRST.test(head)) return [declaration];
  const shared = head.replace(/[*&]*[\p{L}\d_$]+(\s*\[[^\]]*\])*$/u, "").replace(/[*&]+ $/, " ");
  const type = NAME_FIRST.exec(more.at(-1)?.replace(/=.*/, "") ?? "")?.[3];
  return [first, ...more.map((each) => shared + each)].map((each) =>
    type && !NAME_FIRST.test(each) ? `${each}: ${type}` : each,
  );
}

function memberFrom(line: string, section: Visibility, owner: string, language?: string): Member {
  const isOwnSign =
    line.startsWith(`~${owner}(`) || (language === "TypeScript" && /^#\S/.test(line));
  const signed = Object.entries(SIGNS).find(([, sign]) => !isOwnSign && line.startsWith(sign));
  let text = line
    .slice(signed ? 1 : 0)
    .replace(PROPERTY, "")
    .trim();
  const words = [...line.matchAll(PROPERTY)].map(([, word]) => word ?? "");
  for (let found = MODIFIER.exec(text); found; found = MODIFIER.exec(text)) {
    words.push(found[1] ?? "");
    text = text.slice(found[0].length);
  }
  const spelled = words.find((word) => VISIBILITY.test(word)) ?? signed?.[0];
  const basics = {
    visibility: (spelled ?? (text.startsWith("#") ? "private" : section)) as Visibility,
    static: words.includes("static"),
    abstract: words.includes("abstract") || (words.includes("virtual") && /= *0$/.test(text)),
  };

  const [, operator = ""] = OPERATOR.exec(text) ?? [];
  const [, head, parameters, tail = ""] = CALL.exec(text.replace(OPERATOR, "")) ?? [];
  if (head === undefined || /<[^>]*$/.test(head))
    return withoutEmpty({ ...variableFrom(text), kind: "field", ...basics });
  const { name, type } = variableFrom(head);
  return withoutEmpty({
    name: name + operator,
    kind: [owner, `~${owner}`, "constructor"].includes(name) ? "constructor" : "method",
    ...basics,
    type: /(?::|->)\s*(.*)/.exec(tail)?.[1] ?? type,
    readonly: /^\s*const\b/.test(tail),
    parameters: listed(parameters ?? "").map(parameterFrom),
  });
}

function variableFrom(declaration: string): Pick<Member, "name" | "type" | "optional"> {
  const text = declaration.replace(/(\s*=(?!>)|(?<=[\w\]])\{).*/, "").trim();
  const [, first, mark, after] = NAME_FIRST.exec(text) ?? [];
  if (first) return { name: first, type: after, optional: mark === "?" };
  const [, before = "", name = text, brackets = ""] = NAME_LAST.exec(text) ?? [];
  return { name, type: before.trim().replace(/\s+(?=[*&]+$)/, "") + brackets.trim() };
}

function parameterFrom(text: string): string {
  const { name, type, optional } = variableFrom(text.replace(/^final +/, ""));
  return type ? `${name}${optional ? "?" : ""}: ${type}` : name;
}

/** The parts between the commas that stand in no brackets. */
function listed(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const token of text.match(/=>|[^]/g) ?? []) {
    depth += Number("<([{".includes(token)) - Number(">)]}".includes(token));
    if (token === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
