import { basename } from "node:path";
import { InputError } from "../../../input/input-error.js";
import { listed } from "../../../input/schema.js";
import { attempt } from "../../../moldable/reflect.js";
import { fields, views, type View } from "../../../moldable/view.js";
import { viewOf } from "../../to-text.js";

/** What a module exports. */
export class Exports {
  constructor(
    readonly file: string,
    readonly values: Readonly<Record<string, unknown>>,
  ) {}

  /** The names most worth a look: the default export, or else all that are no class or function. */
  get mainNames(): string[] {
    const names = Object.keys(this.values);
    const data = names.filter((name) => typeof this.values[name] !== "function");
    if (data.includes("default")) return ["default"];
    return data.length > 0 ? data : names;
  }

  /** The main names that have a view. If none has, the first, so that the error lists its views. */
  namesWithView(title: string | undefined): string[] {
    const hasView = (name: string): boolean =>
      attempt(() => !!viewOf(this.named(name), title), false);
    const names = this.mainNames.filter(hasView);
    return names.length > 0 ? names : this.mainNames.slice(0, 1);
  }

  /** The export of some name. */
  named(name: string): unknown {
    if (Object.hasOwn(this.values, name)) return this.values[name];
    throw new InputError(
      `${this.file} has no export "${name}"; try ${listed(Object.keys(this.values))}`,
    );
  }

  toString(): string {
    return basename(this.file);
  }

  [views](): View[] {
    return [fields("Exports", () => this.values)];
  }
}
