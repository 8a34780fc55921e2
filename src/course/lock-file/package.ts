import { graph, views, type View } from "../../moldable/view.js";
import type { LockFile } from "./lock-file.js";

/** What a lock file says about one package. */
export interface Entry {
  readonly name?: string;
  readonly version?: string;
  readonly license?: string;
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
  readonly optionalDependencies?: Record<string, string>;
}

const FOLDER = "node_modules/";

/** One installed package. Knows what it needs, and what needs it. */
export class Package {
  private needed: Package[] | undefined;

  constructor(
    private readonly lockFile: LockFile,
    /** The folder in which it is installed. */
    readonly path: string,
    readonly entry: Entry,
  ) {}

  /** Its licence, as its makers name it. */
  get licence(): string {
    return this.entry.license ?? "not stated";
  }

  /** The packages that it depends on. */
  get needs(): Package[] {
    const { dependencies, devDependencies, optionalDependencies } = this.entry;
    const names = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies });
    return (this.needed ??= names.flatMap((name) => this.find(name, this.path) ?? []));
  }

  /** The packages that depend on it. */
  get neededBy(): Package[] {
    return this.lockFile.packages.filter((other) => other.needs.includes(this));
  }

  /** Node looks for a package in the nearest node_modules folder, then further out. */
  private find(name: string, from: string): Package | undefined {
    const wanted = `${from && `${from}/`}${FOLDER}${name}`;
    const found = this.lockFile.packages.find(({ path }) => path === wanted);
    const outer = from.slice(0, Math.max(0, from.lastIndexOf(FOLDER) - 1));
    return found ?? (from ? this.find(name, outer) : undefined);
  }

  toString(): string {
    return `${this.entry.name ?? this.path.split(FOLDER).at(-1)} ${this.entry.version}`;
  }

  [views](): View[] {
    return [
      graph<Package>(
        "Why is it here?",
        () => [this],
        (each) => each.neededBy.map((other) => ["needed by", other]),
        4,
      ),
    ];
  }
}
