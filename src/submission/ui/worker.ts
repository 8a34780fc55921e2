// A review parses every method, so it happens here and the page stays alive.
import { connectToPage } from "../../ui/worker.js";
import type { Model } from "../../uml/model.js";
import { fetchAsset } from "../../uml/ui/fetch-asset.js";
import { Code, type Sources } from "../code/code.js";
import { remarkOf } from "../hints/hint.js";
import { review } from "../hints/review.js";

const tasks = {
  review: async (sources: Sources, model: Model) =>
    review(await Code.read(sources, model, fetchAsset)).map(remarkOf),
};

/** What the worker can do. */
export type Tasks = typeof tasks;

connectToPage(tasks);
