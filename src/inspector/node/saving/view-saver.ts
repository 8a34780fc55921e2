import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { structuredPatch } from "diff";
import { InputError } from "../../../input/input-error.js";
import type { ObjectSource } from "../../../moldable/object-source.js";
import type { EditableSource } from "../../../moldable/presenting/presentation.js";
import { explained, readText, writeWhole } from "../../../node/files.js";
import type { Codebase } from "../../codebase.js";
import type { SaveRequest, SourceChange } from "../../saving-source.js";
import { ViewPlacement, type Revision } from "./view-placement.js";

const BYTE_ORDER_MARK = "\uFEFF";

/** What a view is saved from. */
export interface Inspected {
  readonly objects: ObjectSource;
  readonly source: EditableSource;
  readonly codebase: Codebase;
  readonly viewsFile: string | undefined;
}

/** Works out how a view would change the source. Makes the change only if that one was approved. */
export async function saveView(
  { objects, source, codebase, viewsFile }: Inspected,
  { path, code, replaces, approved }: SaveRequest,
): Promise<SourceChange> {
  const view = await source.defineView(path, code, replaces);
  if ("fault" in view) throw new InputError(view.fault);
  const value = objects.resolve(path).found?.value;
  const revision = await new ViewPlacement(codebase, viewsFile).revise(value, view, replaces);
  const file = relative(".", revision.path);
  const after = inStyleOf(revision);
  const fingerprint = createHash("sha256").update(JSON.stringify(revision)).digest("hex");

  const isApproved = approved === undefined || approved === fingerprint;
  if (!isApproved || textOf(file) !== revision.before) {
    throw new InputError(
      `${file} has changed meanwhile, so nothing was written. Save again once it has been run.`,
    );
  }
  const start = encodingMarkOf(file);
  if (approved !== undefined && after !== revision.before) writeWhole(file, start + after);
  const { hunks } = structuredPatch(file, file, revision.before, after, "", "", { context: 2 });
  return { view, file, fingerprint, hunks: hunks.map(({ lines }) => lines) };
}

/** New lines end as the file's own do. */
function inStyleOf({ before, after }: Revision): string {
  const hasOnlyCrlf = before.includes("\r\n") && !/(?<!\r)\n/.test(before);
  return hasOnlyCrlf ? after.replace(/\r?\n/g, "\r\n") : after;
}

function textOf(file: string): string {
  return existsSync(file) ? readText(file) : "";
}

/** Writing a file that is not UTF-8 would change more than was shown. */
function encodingMarkOf(file: string): string {
  if (!existsSync(file)) return "";
  const bytes = explained(`${file}: cannot be read`, () => readFileSync(file));
  if (!isUtf8(bytes)) throw new InputError(`${file} is not in UTF-8. Save it as that first.`);
  return bytes.toString().startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
}
