import { pathOf } from "../../../inspector/ui/column.js";
import { pictureOf } from "../../capture/picture.js";
import { failureAt } from "../../failure.js";
import type { Debugger } from "../debugger.js";
import { offerToKeep } from "./capture-dialog.js";

/** Makes a picture of the moment or the diagram on show, and asks for its caption. */
export async function capture(tool: Debugger): Promise<void> {
  const { controller, code, element, options } = tool;
  await controller.settled();
  if (!controller.location || code.isEdited) return controller.say("There is no step to capture.");
  try {
    const scene = await tool.diagrams.settled();
    const picture = scene
      ? (await import("../../../uml/writing/svg.js")).toSvg(scene)
      : await pictureOfMoment(tool);
    if (await offerToKeep(picture, element, options.problem?.()))
      controller.say(`The capture is kept ${options.capturesAre ?? "below the debugger"}.`);
  } catch (error) {
    controller.say((error as Error).message);
  }
}

/** An SVG file with the code, the variables, the last of the inspector's panes and the board. */
async function pictureOfMoment(tool: Debugger): Promise<string> {
  const {
    controller,
    code,
    inspector: { columns },
    board: { captured: board },
  } = tool;
  const { source, stack, moment, location, overview } = controller;
  const [locals, chosen] = await Promise.all([
    source.present({ path: [] }),
    columns.length > 1 ? source.present({ ...columns.at(-1), path: pathOf(columns) }) : undefined,
  ]);
  const watches = [...controller.watches].flatMap(([name, watched]) =>
    watched ? { name, ...watched } : [],
  );
  const text = code.files[location?.file ?? ""] ?? "";
  const failure = overview && failureAt(overview, moment.step);
  const { frame } = moment;
  return pictureOf({ source: text, stack, frame, locals, watches, chosen, board, failure });
}
