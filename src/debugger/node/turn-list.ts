// What `boardglass trace --turns` prints.
import { counted } from "../../moldable/label.js";
import type { TurnReport } from "../overview/turn-reports.js";
import type { TurnStart } from "../overview/turns.js";
import type { Session } from "../session.js";
import { locate } from "../stops.js";
import { placeIn } from "./place.js";

/** The turns of a run with their reports. Their steps count from 1, as on the page. */
export interface ListedTurns extends Partial<TurnStart> {
  readonly list: readonly (TurnReport & { readonly step: number; readonly title?: string })[];
}

/** The turns that begin at a line, of whose file any unique ending may be given, or the usual ones. */
export function listTurns(session: Session, start?: TurnStart): ListedTurns {
  const { list, ...where } = session.turns(start && locate(start, session.recording, "--turn"));
  const reports = session.reportsOn(list);
  return {
    ...where,
    list: list.map(({ step, title }, i) => ({
      step: step + 1,
      title,
      ...(reports[i] as TurnReport),
    })),
  };
}

/** Each turn with what it printed, and below that what it changed. */
export function turnsAsText({ file, line, list }: ListedTurns, folder: string): string {
  if (list.length === 0) return "The run has no turns. Say where one begins with --turn FILE:LINE.";
  const turns = list.flatMap(({ step, title, output, changes }, index) => [
    `● ${title ?? `Turn ${index + 1}`}, step ${step}`,
    ...(output ? [output.replace(/\n$/, "")] : []),
    ...changes.map((change) => `    ${change}`),
  ]);
  const where = file && line ? `, each beginning at ${placeIn(folder, { file, line })}` : "";
  return [...turns, `${counted(list.length, "turn")}${where}.`].join("\n");
}
