// A project's source, read once for all requirements and hints.
import { groupBy } from "../../moldable/collections.js";
import type { LoadAsset } from "../../uml/assets.js";
import { isInheritance, type Classifier, type Model } from "../../uml/model.js";
import { nameOf } from "../../uml/paths.js";
import type { SourceFile } from "../../uml/reading/declaration.js";
import { languageOf } from "../../uml/reading/languages.js";
import { cppParser, javaParser } from "./from-tree-sitter.js";
import { typeScriptParser } from "./from-typescript.js";
import { Method } from "./method.js";
import { Lines, Syntax, type Parsed } from "./syntax.js";

/** The source files of a program, and of its tests. */
export interface Sources {
  readonly program: readonly SourceFile[];
  readonly tests: readonly SourceFile[];
}

/** A source file with its syntax. */
export interface CodeFile extends SourceFile, Parsed {
  readonly language: string;
  readonly isTest: boolean;
  readonly nodes: readonly Syntax[];
}

/** A class of the model, with the file that declares it. */
export interface OwnClass extends Classifier {
  readonly source: CodeFile;
  readonly line: number;
}

/** The files, classes and methods of a project. */
export class Code {
  readonly program: readonly CodeFile[];
  readonly tests: readonly CodeFile[];
  /** The classes of the program that are written, and not merely planned. */
  readonly classes: readonly OwnClass[];
  /** The methods of the program. */
  readonly methods: readonly Method[];
  private readonly classesByName: ReadonlyMap<string, readonly OwnClass[]>;

  private constructor(
    readonly files: readonly CodeFile[],
    readonly model: Model,
  ) {
    this.program = files.filter(({ isTest }) => !isTest);
    this.tests = files.filter(({ isTest }) => isTest);
    this.methods = this.program.flatMap(methodsIn);
    // The model counts its paths from the folder that holds all its classes.
    const byName = groupBy(this.program, ({ path }) => nameOf(path));
    this.classes = model.classes.flatMap((box) => {
      const { file = "", line = 1, name, planned } = box;
      const source = byName
        .get(nameOf(file))
        ?.filter(({ path, text }) => `/${path}`.endsWith(`/${file}`) && text.includes(name))
        .sort((a, b) => a.path.length - b.path.length)[0];
      return source && !planned ? { ...box, source, line } : [];
    });
    this.classesByName = groupBy(this.classes, ({ name }) => name);
  }

  /** Parses some sources. The model is that of their program. */
  static async read({ program, tests }: Sources, model: Model, load: LoadAsset): Promise<Code> {
    const all = [...program, ...tests].map((source, index) => ({
      path: source.path,
      text: source.text.replace(/\r\n?/g, "\n"),
      isTest: index >= program.length,
    }));
    const files: CodeFile[] = [];
    for (const [language = "", sources] of groupBy(all, ({ path }) => languageOf(path)?.name)) {
      const parse = await parserOf(language, sources, load);
      for (const source of sources) {
        const parsed = unlessTooDeep(() => parse(source.text, source.path));
        files.push({ ...source, ...parsed, language, nodes: parsed.root.descendants() });
      }
    }
    return new Code(files, model);
  }

  /** The class of a name. Of several, it is the one in the given file. */
  classNamed(name = "", file?: CodeFile): OwnClass | undefined {
    const all = this.classesByName.get(name) ?? [];
    return all.find(({ source }) => source === file) ?? all[0];
  }

  /** All that a class extends or implements, directly or not. A library's class is `external`. */
  ancestorsOf({ id }: Classifier): Classifier[] {
    const ids = new Set([id]);
    for (const heir of ids) {
      for (const relation of this.model.relations)
        if (relation.from === heir && isInheritance(relation)) ids.add(relation.to);
    }
    return this.model.classes.filter((box) => box.id !== id && ids.has(box.id));
  }

  /** Whether a library may call a class in ways that the source does not show. */
  extendsLibrary(box: Classifier | undefined): boolean {
    return !!box && this.ancestorsOf(box).some(({ external }) => external);
  }
}

/** The names in some code. */
export function namesIn(nodes: readonly Syntax[]): string[] {
  return nodes.filter(({ kind }) => kind === "name").map(({ text }) => text);
}

function methodsIn(file: CodeFile): Method[] {
  return file.nodes.flatMap((node) => {
    const body = node.kind === "function" && node.part("body");
    return body ? new Method(file, node, body) : [];
  });
}

function parserOf(
  language: string,
  sources: readonly SourceFile[],
  load: LoadAsset,
): Promise<(text: string, path: string) => Parsed> {
  if (language === "Java") return javaParser(load);
  const texts = sources.map(({ text }) => text);
  return language === "C++" ? cppParser(load, texts) : typeScriptParser();
}

function unlessTooDeep(parse: () => Parsed): Parsed {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { root: new Syntax("other", "file", 0, 0, new Lines("")), fault: 1 };
  }
}
