// What the debug information does not tell, and the text of the program does.
import { uniqueBy } from "../../../moldable/collections.js";
import { isC } from "../build/project.js";

const COMMENT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|(\/\/.*|\/\*[^]*?\*\/)/g;

const DIRECTIVE = /^[ \t]*#[ \t]*(\w+)[ \t]*(\w*)(.*)/gm;
/** A literal, an operator that holds a `=` or an angle which is no bracket, or else one character. */
const TOKEN = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|->|<<|[-+!=<]=|[^]/g;

/** For each parameter of a declaration, the text of its default if it has one. */
export type Defaults = readonly (string | undefined)[];

export class Sources {
  /** Whether some of them are plain C, where a few expressions have another type. */
  readonly haveC: boolean;
  private readonly code: string;
  private readonly macros = new Map<string, string | undefined>();
  private readonly defaults = new Map<string, Defaults[]>();
  private readonly answers = new Map<string, boolean>();

  constructor(files: Readonly<Record<string, string>>) {
    this.haveC = Object.keys(files).some(isC);
    const all = Object.values(files)
      .join("\n")
      .replace(/\\\r?\n/g, " ");
    this.code = all.replace(COMMENT, (text, comment?: string) => (comment ? " " : text));
    this.readMacros();
  }

  isMacro(name: string): boolean {
    return this.macros.has(name);
  }

  /** What a macro stands for, if it has no parameters, is the same everywhere and depends on no `#if`. */
  macro(name: string): string | undefined {
    return this.macros.get(name);
  }

  /** Whether a `using` brings a name out of its namespace. */
  uses(namespace: string, name: string): boolean {
    const last = escaped(namespace.replace(/.*::/, ""));
    return this.has(`\\busing\\s+(namespace\\s+[\\w:]*\\b${last}|[\\w:]*\\b${last}::${name})\\s*;`);
  }

  /** The different defaults that functions of some name are declared with, in a class or anywhere. */
  defaultsOf(name: string, className?: string): Defaults[] {
    const key = `${className} ${name}`;
    if (!this.defaults.has(key)) {
      const code = className === undefined ? this.code : this.bodiesOf(className);
      const lists = [...code.matchAll(new RegExp(`\\b${escaped(name)}\\s*\\(`, "g"))]
        .map(({ index, 0: head }) => defaultsIn(code.slice(index + head.length)))
        .filter((list) => list.some(Boolean));
      this.defaults.set(key, uniqueBy(lists, String));
    }
    return this.defaults.get(key) ?? [];
  }

  /** Whether an enum names its underlying type, which decides what it is promoted to. */
  fixesTypeOf(enumName: string): boolean {
    return this.has(`\\benum\\s+${escaped(enumName)}\\s*:`);
  }

  /** Whether a template or a `using` may give a function overloads that were never compiled. */
  mayHideOverloads(name: string): boolean {
    const word = escaped(name).replace(/^operator/, "operator\\s*");
    const generic = `\\btemplate\\s*<[^;{]{0,300}\\b${word}\\s*\\(|\\b${word}\\s*\\([^;{)]{0,300}\\bauto\\b`;
    return this.has(`${generic}|\\busing\\s+[\\w:]+::${word}\\s*;`);
  }

  /** An `#ifndef` that is followed by the `#define` of its name is a guard. Any other branch may not be taken. */
  private readMacros(): void {
    const directives = [...this.code.matchAll(DIRECTIVE)];
    const areGuards: boolean[] = [];
    for (const [index, [, word = "", name = "", rest = ""]] of directives.entries()) {
      const [, nextWord, nextName] = directives[index + 1] ?? [];
      if (/^(el|endif)/.test(word)) areGuards.pop();
      if (/^(el|if)/.test(word))
        areGuards.push(word === "ifndef" && nextWord === "define" && nextName === name);
      if (word !== "define" && word !== "undef") continue;
      const isPlain = word === "define" && !rest.startsWith("(") && areGuards.every(Boolean);
      const isSame = !this.macros.has(name) || this.macros.get(name) === rest.trim();
      this.macros.set(name, isPlain && isSame ? rest.trim() : undefined);
    }
  }

  private bodiesOf(className: string): string {
    const heads = new RegExp(`\\b(class|struct)\\s+${escaped(className)}\\b[^;{()]*\\{`, "g");
    return [...this.code.matchAll(heads)]
      .map(({ index, 0: head }) => bodyAt(this.code.slice(index + head.length)))
      .join("\n");
  }

  private has(pattern: string): boolean {
    const answer = this.answers.get(pattern) ?? new RegExp(pattern).test(this.code);
    this.answers.set(pattern, answer);
    return answer;
  }
}

/** Up to the brace that closes it. */
function bodyAt(code: string): string {
  let depth = 0;
  for (const { 0: token, index } of code.matchAll(TOKEN))
    if (token === "{") depth++;
    else if (token === "}" && depth-- === 0) return code.slice(0, index);
  return code;
}

/** Of the parameters with which some code begins. In a type `<` is a bracket, and in a default it is none. */
function defaultsIn(code: string): Defaults {
  const defaults: (string | undefined)[] = [];
  let [depth, text]: [number, string | undefined] = [0, undefined];
  for (const [token] of code.matchAll(TOKEN)) {
    if (depth === 0 && (token === "," || token === ")")) {
      defaults.push(text?.trim());
      if (token === ")") return defaults;
      text = undefined;
    } else if (token === ";") break;
    else if (text === undefined && depth === 0 && token === "=") text = "";
    else {
      const [opening, closing] = text === undefined ? ["([{<", ")]}>"] : ["([{", ")]}"];
      depth += Number(opening.includes(token)) - Number(closing.includes(token));
      if (text !== undefined) text += token;
    }
  }
  return [];
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
