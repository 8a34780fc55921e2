import { parse, tokTypes, type AnyNode, type Program as Tree, type Token } from "acorn";
import { analyze, type ScopeManager } from "eslint-scope";
import { isInPackage, SourceError, type Program } from "../../program.js";
import { lastAtMost, Positions } from "../../../input/positions.js";
import { isTestFile } from "../modules.js";
import { formatOf, type ModuleFormat } from "./module-format.js";
import { hasUseStrict } from "./syntax.js";
import { transpile } from "./transpile.js";

const LANDMARKS = new Map([
  [tokTypes.arrow, "=>"],
  [tokTypes.parenL, "("],
] as const);

/** The tokens that a syntax tree has no place for, and that code is put next to. */
type Landmark = "=>" | "(";

/** One module without its types, parsed. */
export class ParsedModule {
  readonly code: string;
  readonly positions: Positions;
  readonly tree: Tree;
  readonly scopes: ScopeManager;
  readonly format: ModuleFormat;
  /** Whether it exports through `module.exports`. */
  readonly isCommonJs: boolean;
  /** Whether it is a script that does not say "use strict". */
  readonly isSloppy: boolean;
  /** The words that were written, which the compiler's own variables are not among. */
  readonly words: ReadonlySet<string>;
  private readonly globals: ReadonlySet<unknown>;
  private landmarks: Record<Landmark, number[]> = { "=>": [], "(": [] };

  /** Throws a {@link SourceError} if the file cannot be run. */
  constructor(
    readonly file: string,
    program: Program,
  ) {
    const text = program.files[file] ?? "";
    const transpiled = transpile(file, program);
    this.code = transpiled.code;
    this.positions = new Positions(text, transpiled);
    this.words = new Set(text.match(/[\p{ID_Continue}$]+/gu));
    this.format = formatOf(file, program);
    const { mayBeScript, hasModule } = this.format;
    this.tree = this.parse(mayBeScript);
    const options = { ecmaVersion: 2025, sourceType: "module", ignoreEval: true } as const;
    this.scopes = analyze(this.tree as never, { ...options, fallback: "iteration" });
    const uses = this.scopes.globalScope?.through.map((use) => use.identifier) ?? [];
    this.globals = new Set(uses);
    const usesCommonJs = uses.some(({ name }) => /^(module|exports|require)$/.test(name));
    // Vitest runs a file of tests as a module, and tsc and bundlers know `require` in any file.
    const isScript = this.tree.sourceType !== "module" && !(isTestFile(file) && !usesCommonJs);
    const isDeclaredModule = !isInPackage(file) && !mayBeScript && /\.m?js$/i.test(file);
    const ruledOutBy = hasModule ? /^Export/ : /^(Import|Export)/;
    this.isCommonJs =
      isScript ||
      (!this.tree.body.some(({ type }) => ruledOutBy.test(type)) &&
        (/\.cts$/i.test(file) || (usesCommonJs && !isDeclaredModule)));
    this.isSloppy = isScript && !hasUseStrict(this.tree);
  }

  /** Whether a node is the use of a name that the module does not declare. */
  isGlobal(node: AnyNode, name: string): boolean {
    return node.type === "Identifier" && node.name === name && this.globals.has(node);
  }

  /** Whether the compiler made all of a statement: a helper, an enum or a parameter property. */
  isGenerated({ start, end }: AnyNode): boolean {
    const code = this.code.slice(start, Math.min(end, start + 200));
    const written = this.positions.textAt(start);
    if (written === undefined) return code.startsWith("var __");
    if (/^this\.([\w$]+) = \1;$/.test(code)) return !/^(this\b|[(<])/.test(written);
    return /^((export|declare|const)\s+)*enum\s/.test(written);
  }

  /** The offset of the last token of a kind that begins before an offset. */
  before(offset: number, landmark: Landmark): number {
    const offsets = this.landmarks[landmark];
    return offsets[lastAtMost(offsets, offset - 1, (each) => each)] as number;
  }

  /** The offset of the first `(` from an offset on. */
  parenthesisFrom(offset: number): number {
    const offsets = this.landmarks["("];
    const index = lastAtMost(offsets, offset - 1, (each) => each);
    return offsets[(offsets[index] as number) < offset ? index + 1 : index] as number;
  }

  /** As in Node, a file that may be a script is a module only if it does not parse as a script. */
  private parse(mayBeScript: boolean): Tree {
    const faults: (SyntaxError & { pos: number })[] = [];
    for (const sourceType of mayBeScript
      ? (["commonjs", "module"] as const)
      : (["module"] as const)) {
      try {
        return this.parseAs(sourceType);
      } catch (error) {
        if (!(error instanceof SyntaxError && "pos" in error)) throw error;
        faults.push(error as SyntaxError & { pos: number });
      }
    }
    // The reading that came further is the likelier one.
    const { message, pos } = faults.reduce((one, other) => (other.pos > one.pos ? other : one));
    const reason = `syntax error: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
    throw new SourceError(this.file, this.positions.lineAt(pos), reason);
  }

  private parseAs(sourceType: "module" | "commonjs"): Tree {
    this.landmarks = { "=>": [], "(": [] };
    const onToken = ({ type, start }: Token): void => {
      const landmark = LANDMARKS.get(type);
      if (landmark) this.landmarks[landmark].push(start);
    };
    return parse(this.code, { ecmaVersion: 2025, sourceType, ranges: true, onToken });
  }
}
