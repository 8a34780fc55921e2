import { join } from "node:path";
import { Gatherer } from "../cli/uml/gather.js";
import type { Model } from "../uml/model.js";
import { readModel } from "../uml/reading/read-model.js";
import { SOURCE } from "./paths.js";

/** A part of this project that has a class diagram, in diagrams/ and in the notebook. */
export interface OwnPackage {
  /** The name of its files in diagrams/. */
  readonly file: string;
  readonly title: string;
  readonly folder: string;
  /** Patterns for the classes that a newcomer can do without. */
  readonly exclude: readonly string[];
}

/** Our Ludo. */
export const LUDO: OwnPackage = {
  file: "ludo",
  title: "Ludo",
  folder: "games/ludo",
  exclude: ["drawing", "examples", "*Options", "*Bot", "Stay"],
};

/** All parts that have a diagram. */
export const OWN_PACKAGES: readonly OwnPackage[] = [
  LUDO,
  {
    file: "tsuro",
    title: "Tsuro",
    folder: "games/tsuro",
    exclude: ["drawing", "examples", "*Options", "*Bot"],
  },
  { file: "moldable", title: "Moldable core", folder: "moldable", exclude: [] },
  {
    file: "uml",
    title: "Class diagram tool",
    folder: "uml",
    exclude: ["picture", "class-model.ts", "worksheet.ts"],
  },
  { file: "debugger", title: "Debugger", folder: "debugger", exclude: [] },
];

/** The whole model of a part, with the stubs at some further paths as planned classes. */
export async function modelOf(
  { folder }: OwnPackage,
  planned: readonly string[] = [],
): Promise<Model> {
  const gatherer = new Gatherer();
  const stubs = (await gatherer.gather(planned)).map((stub) => ({ ...stub, planned: true }));
  const { model } = await readModel([...(await gatherer.gather([join(SOURCE, folder)])), ...stubs]);
  return model;
}
