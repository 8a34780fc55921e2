import { InputError } from "../input/input-error.js";
import { labelOf } from "../moldable/label.js";
import type { ObjectSource } from "../moldable/object-source.js";
import type {
  CustomView,
  Pane,
  PaneRequest,
  Path,
  EditableSource,
} from "../moldable/presenting/presentation.js";
import { attempt, nameOfPrototype, prototypesOf } from "../moldable/reflect.js";
import { isGivenByPredicate } from "../moldable/registry.js";
import { identify, UNKNOWN_CODEBASE, type Codebase } from "./codebase.js";
import { membersOf } from "./members.js";
import { installViews, customViewOf } from "./custom-views/custom-views.js";

/** Wraps a source of objects, and adds all that needs their source code or runs the reader's. */
export class EditableObjectSource implements EditableSource {
  constructor(
    private readonly objects: ObjectSource,
    private readonly codebase: Codebase = UNKNOWN_CODEBASE,
  ) {}

  onChange(listener: () => void): () => void {
    return this.objects.onChange(listener);
  }

  async present(request: PaneRequest): Promise<Pane> {
    const { path, view, customViews = [] } = request;
    // Any step of the path may lead through a custom view, or through the Class view.
    const viewsOnTheWay = [...path.map((step) => "view" in step && step.view), view];
    let value: unknown;
    for (const [length, title] of viewsOnTheWay.entries()) {
      const isPlain = customViews.length === 0 && title !== "Class" && length < path.length;
      if (isPlain) continue;
      value = this.valueAt(path.slice(0, length));
      const prototype = title === "Class" && classOf(value);
      // A pane is worth showing even without its source code, or if the value is a hostile proxy.
      await Promise.allSettled([
        installViews(value, customViews, this.codebase),
        prototype && identify(prototype, this.codebase),
      ]);
    }
    const pane = this.objects.presentNow(request);
    return { ...pane, customView: attempt(() => customViewOf(value, pane.view), undefined) };
  }

  async ask(path: Path): Promise<boolean> {
    const question = path.at(-1);
    if (!question || !("ask" in question) || question.ask !== "code") return this.objects.ask(path);
    const { compileFor } = await import("./typed-code/typed-code.js");
    const prototype = classOf(this.valueAt(path.slice(0, -1)));
    const run = await compileFor(question.text, prototype, this.codebase).catch(
      (error) => () => (error instanceof InputError ? new SyntaxError(error.message) : error),
    );
    return (await this.objects.answer(path, run))?.value !== undefined;
  }

  async membersAt(path: Path, names: readonly string[]): Promise<{ name: string; type: string }[]> {
    return membersOf(this.valueAt(path), names);
  }

  async sourceOf(path: Path, title: string): Promise<{ code: string; origin: string }> {
    const { sourceOfView } = await import("./typed-code/typed-code.js");
    return sourceOfView(this.valueAt(path), title, this.codebase);
  }

  async defineView(
    path: Path,
    code: string,
    replaces = "",
  ): Promise<CustomView | { fault: string }> {
    const { compileView, declarerOf } = await import("./typed-code/typed-code.js");
    const value = this.valueAt(path);
    try {
      const prototype = declarerOf(value, replaces) ?? classOf(value);
      if (!prototype) return { fault: "This value has no class that could take a view." };
      const { title } = (await compileView(code, prototype, this.codebase))(value);
      if (title.trim() === "") return { fault: "The view needs a title for its tab." };
      const facts = await identify(prototype, this.codebase);
      const beside = isGivenByPredicate(value, replaces)
        ? replaces
        : customViewOf(value, replaces)?.beside;
      return { className: nameOfPrototype(prototype), file: facts?.file, title, code, beside };
    } catch (error) {
      return { fault: error instanceof InputError ? error.message : labelOf(error) };
    }
  }

  private valueAt(path: Path): unknown {
    return this.objects.resolve(path).found?.value;
  }
}

function classOf(value: unknown): object | undefined {
  return attempt(() => prototypesOf(value)[0], undefined);
}
