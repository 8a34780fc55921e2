import { search, searches, type Search } from "../../moldable/tools.js";
import { table, tree, views, type View } from "../../moldable/view.js";
import { Package, type Entry } from "./package.js";

/** What npm installs for a project, as its package-lock.json tells it. */
export class LockFile {
  readonly packages: readonly Package[];

  constructor(readonly data: { packages: Record<string, Entry> }) {
    this.packages = Object.entries(data.packages).map(
      ([path, entry]) => new Package(this, path, entry),
    );
  }

  /** The project itself, which npm lists under the empty path. */
  get project(): Package {
    return this.packages.find(({ path }) => path === "") as Package;
  }

  /** The packages under each licence, the commonest licence first. */
  get byLicence(): [licence: string, packages: Package[]][] {
    const licences = new Set(this.packages.map(({ licence }) => licence));
    return [...licences]
      .map((name): [string, Package[]] => [name, this.packages.filter((p) => p.licence === name)])
      .sort(([, a], [, b]) => b.length - a.length);
  }

  toString(): string {
    return `Lock file with ${this.packages.length} packages`;
  }

  [views](): View[] {
    return [
      table("Licences", () => this.byLicence, {
        Licence: ([licence]) => licence,
        Count: ([, packages]) => packages.length,
        Packages: ([, packages]) => packages,
      }),
      tree(
        "Dependencies",
        () => this.project.needs,
        (each) => each.needs,
      ),
    ];
  }

  [searches](): Search[] {
    return [search("Packages", () => this.packages)];
  }
}
