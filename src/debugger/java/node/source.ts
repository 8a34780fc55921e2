// What can be told of Java sources before javac has seen them: what they declare, and what they use.
import { posix } from "node:path";

const COMMENTS_AND_LITERALS =
  /"""(?:\\[^]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const DECLARATIONS_AND_BRACES = /\b(?:class|interface|enum|record)\s+([\p{ID_Continue}$]+)|[{}]/gu;

/** A file of Java. */
export class Source {
  /** The text without its comments and literals. */
  readonly code: string;
  readonly packageName: string;
  readonly words: ReadonlySet<string>;
  /** The simple names of its classes, the nested ones too. */
  readonly classes: string[] = [];
  readonly topClasses: string[] = [];

  /**
   * @param path From the project's folder, with forward slashes.
   * @param isNamed Whether the command named this very file.
   */
  constructor(
    readonly path: string,
    readonly text: string,
    readonly isNamed = false,
  ) {
    this.code = text.replace(COMMENTS_AND_LITERALS, " ");
    this.packageName = /\bpackage\s+([\p{ID_Continue}.]+)\s*;/u.exec(this.code)?.[1] ?? "";
    this.words = new Set(this.code.match(/[\p{ID_Continue}$]+/gu));
    let depth = 0;
    for (const [token, name] of this.code.matchAll(DECLARATIONS_AND_BRACES)) {
      if (name) this.classes.push(name);
      else depth += token === "{" ? 1 : -1;
      if (name && depth === 0) this.topClasses.push(name);
    }
  }

  /** The class that the file is named after. */
  get name(): string {
    return posix.basename(this.path, ".java");
  }

  get hasMain(): boolean {
    return /\bvoid\s+main\s*\(/.test(this.code);
  }

  get readsInput(): boolean {
    return /\bSystem\s*\.\s*(in\b|\*|console)|\breadln\b/.test(this.code);
  }

  get isTest(): boolean {
    return (
      /(^|\/)test\/java\//.test(this.path) ||
      /\bimport\s+(static\s+)?(org\.)?junit\./.test(this.code)
    );
  }

  /** Whether it names something in a package. */
  uses(packageName: string): boolean {
    return this.code.includes(`${packageName}.`);
  }

  /** One of its classes with its package. */
  qualified(name = this.name): string {
    return this.packageName ? `${this.packageName}.${name}` : name;
  }
}

/** A source and all that it uses, directly or not. Of two classes with one name, it uses the nearer. */
export function neededBy(entry: Source, sources: readonly Source[]): Source[] {
  const declaring = new Map<string, Source[]>();
  for (const source of sources) {
    for (const name of source.topClasses)
      declaring.set(name, [...(declaring.get(name) ?? []), source]);
  }
  const needed = new Set([entry]);
  for (const user of needed) {
    for (const name of user.words) {
      if (user.classes.includes(name)) continue;
      const visible = declaring.get(name)?.filter((source) => canSee(user, source, name)) ?? [];
      const rankOf = (source: Source): number =>
        2 * sharedFolders(source, entry) + Number(source.name === name);
      const isHidden = (source: Source): boolean =>
        visible.some(
          (other) => other.packageName === source.packageName && rankOf(other) > rankOf(source),
        );
      // Two that are equally near both stay, and javac names the clash.
      for (const source of visible) if (!isHidden(source)) needed.add(source);
    }
  }
  return [...needed];
}

/** What a source needs, and the rest of the largest folder around it in which no class clashes. */
export function programAround(needed: readonly Source[], others: readonly Source[]): Source[] {
  const [entry] = needed as [Source];
  for (let depth = 0; depth < entry.path.split("/").length; depth++) {
    const near = others.filter((source) => sharedFolders(source, entry) >= depth);
    const program = [...new Set([...near, ...needed])];
    const names = program.flatMap((each) => each.topClasses.map((name) => each.qualified(name)));
    if (new Set(names).size === names.length) return program;
  }
  return [...needed];
}

function canSee(user: Source, source: Source, name: string): boolean {
  return (
    user.packageName === source.packageName ||
    (source.packageName !== "" &&
      [name, "*"].some((each) => user.code.includes(source.qualified(each))))
  );
}

function sharedFolders(one: Source, other: Source): number {
  const [ours, theirs] = [one.path.split("/"), other.path.split("/")];
  let count = 0;
  while (count < ours.length - 1 && ours[count] === theirs[count]) count++;
  return count;
}
