import { chartKind } from "../kinds/chart.js";
import { fieldsKind } from "../kinds/fields.js";
import { graphKind } from "../kinds/graph.js";
import type { Found, Kind, Place } from "../kinds/kind.js";
import { pictureKind } from "../kinds/picture.js";
import { rawKind } from "../kinds/raw.js";
import { tableKind } from "../kinds/table.js";
import { codeKind, diffKind, textKind } from "../kinds/text.js";
import { treeKind } from "../kinds/tree.js";
import { labelOf } from "../label.js";
import type { Content, PaneRequest, Settings } from "./presentation.js";
import { viewsOf } from "../standard-views/standard-views.js";
import type { View } from "../view.js";

type Leaf = Exclude<View, { kind: "stack" | "forward" }>;

const KINDS: { [Name in Leaf["kind"]]: Kind<Name> } = {
  text: textKind,
  code: codeKind,
  diff: diffKind,
  fields: fieldsKind,
  table: tableKind,
  chart: chartKind,
  tree: treeKind,
  picture: pictureKind,
  graph: graphKind,
  raw: rawKind,
};

/** Stacks and forwards may refer to each other in a circle. */
const MAX_NESTING = 8;

/** The key of the error that a broken view threw. */
const ERROR_KEY = "!error";

/** Works a view out into plain data. A view that throws yields its error, and harms no other. */
export function present(
  view: View,
  {
    settings = {},
    everywhere = {},
  }: Pick<PaneRequest, "settings"> & { everywhere?: Settings } = {},
): Content {
  const presentPart = (given: View, partKeys: string[]): Content => {
    const part = partKeys.join(".");
    const stepTo: Place["stepTo"] = (...keys) => ({
      view: view.title,
      keys: [...partKeys, ...keys],
    });
    try {
      const shown = followForwards(given);
      if (shown.kind !== "stack") {
        const place = { part, settings: settings[part] ?? everywhere, stepTo };
        return kindOf(shown).present(shown, place);
      }
      if (partKeys.length > MAX_NESTING) throw new Error("This stack contains itself.");
      const parts = shown.parts().map((each, index) => ({
        title: each.title,
        content: presentPart(each, [...partKeys, String(index)]),
      }));
      return { kind: "stack", parts };
    } catch (error) {
      // A complaint about input is written for the reader, to whom its class means nothing.
      const isComplaint = error instanceof Error && error.name === "InputError";
      const message = isComplaint ? error.message : labelOf(error);
      return { kind: "error", message, opens: stepTo(ERROR_KEY) };
    }
  };
  return presentPart(view, []);
}

/** The object behind the row, field or mark that `present` gave these keys. */
export function childAt(view: View, keys: readonly string[]): Found {
  const wantsError = keys[0] === ERROR_KEY && keys.length === 1;
  try {
    const shown = followForwards(view);
    if (shown.kind === "stack") {
      const part = shown.parts()[Number(keys[0])];
      return part && childAt(part, keys.slice(1));
    }
    if (!wantsError) return kindOf(shown).childAt?.(shown, keys);
    const stepTo: Place["stepTo"] = () => ({ view: view.title, keys });
    kindOf(shown).present(shown, { part: "", settings: {}, stepTo });
    return undefined;
  } catch (error) {
    return wantsError ? { value: error } : undefined;
  }
}

function kindOf(view: Leaf): Kind<Leaf["kind"]> {
  if (!Object.hasOwn(KINDS, view.kind)) throw new Error(`There is no view of kind "${view.kind}".`);
  return KINDS[view.kind] as Kind<Leaf["kind"]>;
}

function followForwards(view: View, followed = 0): Exclude<View, { kind: "forward" }> {
  if (view.kind !== "forward") return view;
  if (followed > MAX_NESTING) throw new Error("These views forward to each other in a circle.");
  const target = view.target();
  const next = viewsOf(target).all.find(({ title }) => title === (view.view ?? title));
  if (!next) throw new Error(`${labelOf(target)} has no view "${view.view}".`);
  return followForwards(next, followed + 1);
}
