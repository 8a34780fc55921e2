import { parse, tokTypes, type AnyNode, type Program as Tree, type Token } from "acorn";
import { analyze, type ScopeManager } from "eslint-scope";
import { SourceError, type Program } from "../../program.js";
import { lastAtMost, Positions } from "../../../input/positions.js";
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
  /** Whether it exports through `module.exports`. */
  readonly isCommonJs: boolean;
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
    this.tree = this.parse();
    const options = { ecmaVersion: 2025, sourceType: "module", ignoreEval: true } as const;
    this.scopes = analyze(this.tree as never, { ...options, fallback: "iteration" });
    const uses = this.scopes.globalScope?.through.map((use) => use.identifier) ?? [];
    this.globals = new Set(uses);
    this.isCommonJs =
      !this.tree.body.some(({ type }) => /^(Import|Export)/.test(type)) &&
      (/\.c[jt]s$/i.test(file) || uses.some(({ name }) => /^(module|exports|require)$/.test(name)));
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
    return /^((export|const)\s+)*enum\s/.test(written);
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

  private parse(): Tree {
    try {
      return this.parseAs("module");
    } catch (error) {
      const { message, pos } = error as SyntaxError & { pos?: number };
      if (pos === undefined) throw error;
      try {
        // CommonJS need not be strict, and may return at its top level.
        if (/\.c?js$/i.test(this.file) && /\b(exports|require)\b/.test(this.code)) {
          return this.parseAs("commonjs");
        }
      } catch {
        // The first complaint is the likelier one.
      }
      const reason = `syntax error: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
      throw new SourceError(this.file, this.positions.lineAt(pos), reason);
    }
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
