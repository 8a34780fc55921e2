import { basename, join } from "node:path";
import { diagramOf, type Diagram } from "../../uml/diagram.js";
import { SourceFinder } from "../../uml/node/source-finder.js";
import type { Model } from "../../uml/model.js";
import type { SourceFile } from "../../uml/reading/declaration.js";
import { readModel } from "../../uml/reading/read-model.js";
import { abstracted, type Selection } from "../../uml/selection.js";
import { SOURCE } from "../paths.js";

/** A part of this project that has a class diagram, in diagrams/ and in the notebook. */
export interface OwnPackage extends Selection {
  /** The name of its files in diagrams/. */
  readonly file: string;
  readonly title: string;
  readonly folder: string;
  /** Files outside the folder whose classes belong into the picture. */
  readonly uses?: readonly string[];
}

/** The files that serve pages, commands and the JVM, and are no part of its model. */
const WIRING = /\/(ui|node|play)\/|\.java$/;

const names = (text: string): string[] => text.trim().split(/\s+/);

/** Our Ludo. */
export const LUDO: OwnPackage = {
  file: "ludo",
  title: "Ludo",
  folder: "games/ludo",
  uses: ["games/history.ts"],
  exclude: names(
    "drawing Options Stay Recorded Playable History Position Advance Refusal RollOff Rules Side Dimensions",
  ),
  excludeMembers: names("Game.tokens Player.board snapshot restore position at"),
};

/** All parts that have a diagram, each with the classes that a newcomer should meet first. */
export const OWN_PACKAGES: readonly OwnPackage[] = [
  LUDO,
  {
    file: "tsuro",
    title: "Tsuro",
    folder: "games/tsuro",
    uses: ["games/history.ts"],
    exclude: names(`drawing Options Recorded Playable History Position Refusal Rules Spot SetUp Deal
      Crossing Journey Deck`),
    excludeMembers:
      names(`Game.tokens Game.placements Player.grid Token.grid Grid.started playedCard
      turnedOnce snapshot position at`),
  },
  {
    file: "moldable",
    title: "Moldable core",
    folder: "moldable",
    include:
      names(`Source ObjectSource EditableSource Pane PaneRequest Settings CustomView Row Field Cell
      Branch Drawing MarkOptions ChangeLog Change Example ContractError Mismatch`),
  },
  {
    file: "uml",
    title: "Class diagram tool",
    folder: "uml",
    include: names("model.ts diagram.ts Entry *Reader Linker Declaration DeclaredMember Scope"),
    exclude: names("MemberReader Presentation Marked zip.ts"),
  },
  {
    file: "debugger",
    title: "Debugger",
    folder: "debugger",
    include: names(
      "Session JavaScriptSession RecordingSession Recorded Playback JavaPlayback CppPlayback Trace Site",
    ),
  },
];

/** The design of a part, as diagrams/ shows it. */
export async function diagramFor(
  part: OwnPackage,
  planned: readonly string[] = [],
): Promise<Diagram> {
  return diagramOf(abstracted(await modelOf(part, planned), "design", part), part);
}

/** All source files of a part, and the stubs at some further paths. */
export function sourcesOf(
  { folder, uses = [] }: OwnPackage,
  planned: readonly string[] = [],
): Promise<SourceFile[]> {
  return new SourceFinder().find(
    [folder, ...uses].map((path) => join(SOURCE, path)),
    planned,
  );
}

/** The whole model of a part, with the stubs at some further paths as planned classes. */
export async function modelOf(part: OwnPackage, planned: readonly string[] = []): Promise<Model> {
  const sources = await sourcesOf(part, planned);
  const { model } = await readModel(sources.filter(({ path }) => !WIRING.test(path)));
  // Readers' stored choices name a class by its file within the part's own folder.
  const within = (path?: string): string | undefined =>
    path?.replace(new RegExp(`^${basename(part.folder)}(/|$)`), "");
  const classes = model.classes.map((box) => ({
    ...box,
    file: within(box.file),
    package: within(box.package),
  }));
  return { ...model, classes };
}
