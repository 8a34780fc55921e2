import { resolve, sep } from "node:path";
import { InputError, within } from "../../input/input-error.js";
import { counted } from "../../moldable/label.js";
import { say, warn } from "../../node/messages.js";
import {
  chosen,
  DEFAULT_CHOICES,
  extended,
  fittedTo,
  pinsIn,
  type Choices,
} from "../choosing/choices.js";
import type { Presentation } from "../diagram.js";
import type { Detail, Model } from "../model.js";
import { languageOf } from "../reading/languages.js";
import { readModel } from "../reading/read-model.js";
import { matching, unlessNamedBy, type Selection } from "../selection.js";
import { sizeOfChangeList, toChangeList } from "../writing/changes.js";
import { readText, writeWhole } from "../../node/files.js";
import { UsageError } from "../../node/usage-error.js";
import { formatFor } from "./formats.js";
import { SourceFinder } from "./source-finder.js";
import { readAsset, render, type PageOptions } from "./render.js";

/** The flags of `boardglass uml`. */
export interface UmlOptions extends Selection, Presentation, PageOptions {
  readonly output?: string;
  readonly format?: string;
  readonly detail?: Detail;
  readonly planned?: readonly string[];
  readonly against?: string;
  readonly choices?: string;
  readonly tests?: boolean;
  readonly verbose?: boolean;
}

/** Does all that `boardglass uml` is asked for. Nothing is written unless all of it succeeds. */
export async function draw(paths: readonly string[], options: UmlOptions): Promise<void> {
  const { output, against, exclude = [], excludeMembers = [] } = options;
  const format = formatFor(options.format, output);
  if (!output && process.stdout.isTTY && (format === "png" || format === "pdf")) {
    throw new UsageError(
      `a terminal cannot show a ${format.toUpperCase()}; add -o diagram.${format}`,
    );
  }
  if (output && languageOf(output))
    throw new UsageError(`${output}: it is the name of a source file; choose another for -o`);

  if (output && options.choices && resolve(output) === resolve(options.choices))
    throw new UsageError(`${output}: it holds your choices; choose another file for -o`);

  const isChangeList = !!against && format === "markdown";
  // Programs read the JSON and the list of changes, so these keep to the level that they expect.
  const usual = format === "json" || isChangeList ? "public" : "design";
  const saved = await savedChoices(options.choices);
  const read = await modelAt(paths, options);
  const older = against ? await olderModel(against, options) : undefined;
  const detail = options.detail ?? saved?.detail ?? usual;
  const choices = fittedTo(read, { ...DEFAULT_CHOICES, ...saved, detail }, older);
  const { title = choices.title, packages = choices.packages } = options;
  const whole = extended(read, choices);
  const model = chosen(whole, choices, { ...options, older });
  if (model.classes.length === 0)
    throw new InputError("no class is left to draw; loosen --include, --exclude or --focus");
  const namesAClass = (pattern: string): boolean =>
    [whole, older].some((each) => each && matching(each, pattern).length > 0);
  for (const pattern of exclude.filter((each) => !namesAClass(each)))
    warn(`--exclude ${pattern} matches no class`);
  for (const pattern of excludeMembers.filter((each) => !namesAMember(whole, each)))
    warn(`--exclude-members ${pattern} matches no member`);

  const {
    content,
    warnings,
    pages = 1,
  } = isChangeList
    ? { content: toChangeList(model, title), warnings: [] }
    : await render(model, format, { ...options, title, packages, pins: pinsIn(model, choices) });
  if (output) writeWhole(output, content);
  else process.stdout.write(content);
  warnings.forEach(warn);
  const size = isChangeList
    ? sizeOfChangeList(model)
    : `${counted(model.classes.length, "class")} and ${counted(model.relations.length, "relation")}`;
  if (output) say(`Wrote ${output}, with ${size}${pages > 1 ? `, on ${pages} pages` : ""}.`);
}

function namesAMember({ classes }: Model, pattern: string): boolean {
  const isKept = unlessNamedBy([pattern]);
  return classes.some((box) => box.members.some(({ name }) => !isKept(box, name)));
}

async function modelAt(
  paths: readonly string[],
  { planned = [], tests, verbose }: Partial<UmlOptions>,
): Promise<Model> {
  const finder = new SourceFinder(tests);
  const sources = await finder.find(paths, planned);
  const { model, warnings } = await readModel(sources, readAsset);
  if (verbose) for (const { path } of sources) say(shortened(path));
  warnings.map(shortened).forEach(warn);

  const declared = model.classes.filter(({ external }) => !external);
  if (declared.length === 0) {
    const remedy = "name a folder with TypeScript, JavaScript, Java or C++ that declares one";
    throw new InputError(`${paths.join(", ")}: no classes found in ${finder.filter}; ${remedy}`);
  }
  const hasPlans = declared.some((box) => [box, ...box.members].some((each) => each.planned));
  if (planned.length > 0 && !hasPlans) {
    warn(`--planned ${planned.join(", ")} declares nothing that is not written already`);
  }
  say(`Read ${counted(declared.length, "class")} from ${finder.filter}.`);
  finder.filter.omissions(verbose ? Infinity : undefined).forEach(say);
  return model;
}

async function savedChoices(path: string | undefined): Promise<Choices | undefined> {
  if (path === undefined) return undefined;
  const { fromChoicesFile } = await import("../choosing/choices-file.js");
  const text = readText(path);
  return within(path, () => fromChoicesFile(text));
}

async function olderModel(path: string, { tests, verbose }: UmlOptions): Promise<Model> {
  if (!/\.json$/i.test(path)) return modelAt([path], { tests, verbose });
  const { fromJson } = await import("../reading/saved-model.js");
  const text = readText(path);
  return within(path, () => fromJson(text));
}

/** A message that begins with a whole path, with that path counted from the current folder. */
function shortened(message: string): string {
  const here = `${process.cwd().replaceAll(sep, "/").normalize()}/`;
  return message.startsWith(here) ? message.slice(here.length) : message;
}
