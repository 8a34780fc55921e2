// The heavy half of an editable source, with its parsers. It is loaded when the reader first needs it.
import { InputError } from "../../input/input-error.js";
import { withTypeScript } from "../../input/typescript.js";
import { isView } from "../../moldable/registry.js";
import type { View } from "../../moldable/view.js";
import type { Codebase } from "../codebase.js";
import { compile } from "./compile.js";
import { scopeFor } from "./scope.js";
import { withoutLastComma } from "../custom-views/view-code.js";

export { declarerOf, sourceOfView } from "../custom-views/view-source.js";

/** Typed code as a function of an instance of some class. */
export async function compileFor(
  code: string,
  prototype: object | undefined,
  codebase: Codebase,
): Promise<(self: unknown) => unknown> {
  const scope = await scopeFor(code, prototype, codebase);
  return withTypeScript(() => compile(code, scope));
}

/** Typed code as a function from an instance of some class to a view. */
export async function compileView(
  code: string,
  prototype: object,
  codebase: Codebase,
): Promise<(self: unknown) => View> {
  const run = await compileFor(withoutLastComma(code), prototype, codebase);
  return (self) => {
    const view = run(self);
    if (isView(view)) return view;
    throw new InputError('The last expression must be a view, such as text("Title", () => "…").');
  };
}
