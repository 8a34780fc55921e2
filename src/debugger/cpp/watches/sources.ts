// What the debug information does not tell, and the text of the program does.

const COMMENT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|(\/\/.*|\/\*[^]*?\*\/)/g;

export class Sources {
  private readonly code: string;
  private readonly macros = new Map<string, string | undefined>();
  private readonly answers = new Map<string, boolean>();

  constructor(files: Readonly<Record<string, string>>) {
    const all = Object.values(files)
      .join("\n")
      .replace(/\\\r?\n/g, " ");
    this.code = all.replace(COMMENT, (text, comment?: string) => (comment ? " " : text));
    for (const [, directive, name = "", rest = ""] of this.code.matchAll(
      /^[ \t]*#[ \t]*(define|undef)[ \t]+(\w+)(.*)/gm,
    )) {
      const isPlain = directive === "define" && !rest.startsWith("(");
      const isSame = !this.macros.has(name) || this.macros.get(name) === rest.trim();
      this.macros.set(name, isPlain && isSame ? rest.trim() : undefined);
    }
  }

  isMacro(name: string): boolean {
    return this.macros.has(name);
  }

  /** What a macro stands for, if it has no parameters and is the same everywhere. */
  macro(name: string): string | undefined {
    return this.macros.get(name);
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

  private has(pattern: string): boolean {
    const answer = this.answers.get(pattern) ?? new RegExp(pattern).test(this.code);
    this.answers.set(pattern, answer);
    return answer;
  }
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
