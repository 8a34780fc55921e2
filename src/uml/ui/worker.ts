// Parsing and laying out take seconds, so they happen here and the page stays alive.
import { connectToPage } from "../../ui/worker.js";
import type { Diagram } from "../diagram.js";
import { arrangementOf, layOut } from "../picture/layout.js";
import { layOutPages, type Page } from "../picture/pages/pages.js";
import type { Places } from "../picture/scene.js";
import type { SourceFile } from "../reading/declaration.js";
import { readModel } from "../reading/read-model.js";
import { toDrawio } from "../writing/drawio.js";
import { fetchAsset } from "./fetch-asset.js";

const tasks = {
  read: (sources: readonly SourceFile[]) => readModel(sources, fetchAsset),
  layOut,
  drawio: (diagram: Diagram, pins?: Places) => toDrawio(arrangementOf(diagram, pins)),
  layOutPages,
  pdf: async (pages: Page | readonly Page[]) =>
    (await import("../writing/pdf.js")).toPdf(pages, fetchAsset),
};

/** What the worker can do. */
export type Tasks = typeof tasks;

connectToPage(tasks);
