// What `inspect` prints, or writes to a file.
import { InputError, within } from "../../input/input-error.js";
import { printable } from "../../input/printable.js";
import { asText } from "../../moldable/presenting/as-text.js";
import { toCsv } from "../../moldable/presenting/csv.js";
import { labelOf } from "../../moldable/label.js";
import { viewsOf } from "../../moldable/standard-views/standard-views.js";
import { contentOf, partsOf, toSvg, viewOf, type Extent } from "../to-text.js";
import type { OpenedFile } from "./open-file.js";
import type { InspectRequest } from "./request.js";

/** The form in which a view is wanted, and how much of it. */
export interface ReportOptions extends Extent {
  readonly format: "text" | "svg" | "csv";
}

/** As text, a view of each of the main values. As a picture or a table, of the first. */
export function report(
  { root, exports }: OpenedFile,
  { file, view }: InspectRequest,
  options: ReportOptions,
): string {
  const named = exports?.namesWithView(view).map((name) => [`${name}: `, exports.named(name)]);
  const values = named ?? [["", root]];
  const first = values[0]?.[1];
  return within(file, () => {
    if (options.format === "svg") return toSvg(first, view, options);
    if (options.format === "csv") return tableOf(first, view);
    return values.map(([name, value]) => name + describe(value, view, options)).join("\n\n");
  });
}

function describe(value: unknown, wanted: string | undefined, extent: Extent): string {
  const view = viewOf(value, wanted);
  const content = contentOf(view, extent);
  if (content.kind === "error") {
    throw new InputError(`the view "${view.title}" failed: ${content.message}`);
  }
  const others = viewsOf(value)
    .all.map(({ title }) => title)
    .filter((title) => title !== view.title);
  const heading = `${labelOf(value)} [${view.title}]`;
  return printable(
    [heading, asText(content, extent.rows), `Other views: ${others.join(", ")}`].join("\n\n"),
  );
}

function tableOf(value: unknown, wanted: string | undefined): string {
  const view = viewOf(value, wanted);
  for (const part of partsOf(view, { rows: Infinity })) {
    if (part.kind === "table") return toCsv(part);
    if (part.kind === "chart") return toCsv(part.table);
  }
  throw new InputError(`the view "${view.title}" has no table; choose another with --view`);
}
