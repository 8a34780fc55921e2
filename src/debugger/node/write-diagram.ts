// `boardglass trace --diagram`
import { InputError } from "../../input/input-error.js";
import { writeWhole } from "../../node/files.js";
import { say, warn } from "../../node/messages.js";
import { UsageError } from "../../node/usage-error.js";
import { adviceOnPicture } from "../../uml/advice.js";
import { formatFor, type Format } from "../../uml/node/formats.js";
import { exportForDrawio, exportScene } from "../../uml/node/render.js";
import { languageOf } from "../../uml/reading/languages.js";
import { search, type Breakpoint } from "../breakpoints.js";
import { adviceOnText, sceneOf, TEXT_FORMATS, type RunDiagram } from "../diagrams/formats.js";
import { notationOf } from "../diagrams/objects-notation.js";
import type { SequenceChoices } from "../diagrams/sequence.js";
import type { Session } from "../session.js";

const REMEDY = "try a smaller --depth, --include or --exclude";

/** The flags for a diagram. */
export interface DiagramOptions extends SequenceChoices {
  readonly diagram?: RunDiagram["kind"];
  readonly format?: string;
  readonly output?: string;
}

/** The format that is asked for. Throws if the diagram could not be written as asked. */
export function formatOf({ format: asked, output, diagram, of }: DiagramOptions): Format {
  const format = formatFor(asked, output);
  if (of && diagram === "objects") throw new UsageError("--of is for a sequence diagram");
  if (!output && process.stdout.isTTY && (format === "png" || format === "pdf"))
    throw new UsageError(`a terminal cannot show that format; add -o ${diagram}.${format}`);
  if (output && languageOf(output))
    throw new UsageError(`${output}: it is the name of a source file; choose another for -o`);
  return format;
}

/** Writes the diagram at the first breakpoint that is hit, or without any that of the whole run. */
export async function writeDiagram(
  session: Session,
  breakpoints: readonly Breakpoint[],
  format: Format,
  options: DiagramOptions,
): Promise<void> {
  const diagram = diagramAt(session, breakpoints, options);
  const named = [...(options.include ?? []), ...(options.exclude ?? [])];
  for (const name of named.filter((each) => !diagram.classes.includes(each)))
    warn(`${name} is not among the diagram's classes: ${diagram.classes.join(", ")}`);
  const content = await contentOf(diagram, format);
  if (!options.output) return void process.stdout.write(content);
  writeWhole(options.output, content);
  say(`Wrote ${options.output}, to a depth of ${diagram.depth}.`);
}

function diagramAt(
  session: Session,
  breakpoints: readonly Breakpoint[],
  options: DiagramOptions,
): RunDiagram {
  const isWhole = breakpoints.length === 0;
  const { step, note = "" } = isWhole
    ? { step: session.recording.ending.step }
    : search(session, breakpoints, -1, 1);
  if (step === undefined)
    throw new InputError(`no breakpoint was hit, so there is nothing to draw. ${note}`.trim());
  const moment = { step, frame: 0 };
  if (options.diagram === "objects") return session.objects(moment, options);
  return session.sequence(moment, { ...options, of: options.of ?? (isWhole ? "run" : undefined) });
}

async function contentOf(diagram: RunDiagram, format: Format): Promise<string | Uint8Array> {
  if (format === "drawio") {
    if (diagram.kind === "sequence")
      throw new UsageError("a sequence diagram cannot be written for draw.io; use svg or plantuml");
    return exportForDrawio(notationOf(diagram));
  }
  if (format !== "svg" && format !== "png" && format !== "pdf") {
    adviceOnText(diagram, format, REMEDY).forEach(warn);
    return TEXT_FORMATS[format](diagram);
  }
  const scene = await sceneOf(diagram, async (boxes) =>
    (await import("../../uml/picture/layout.js")).layOut(boxes),
  );
  adviceOnPicture(scene, REMEDY).forEach(warn);
  return exportScene(scene, format);
}
