import { startWorker } from "../../ui/worker.js";
import type { Reviewer } from "../../uml/ui/diagram-state.js";
import type { Tasks } from "./worker.js";

/** Past this many characters a project is no student's, and its diagram should not wait for a review. */
const MOST_TEXT = 3_000_000;

/** Gives the hints of `boardglass check` on the diagram page. */
export const reviewer: Reviewer = async ({ sources, tests }, model) => {
  if (sources.reduce((sum, { text }) => sum + text.length, 0) > MOST_TEXT)
    throw new Error("it has more than 3 MB of source; use boardglass check");
  const worker = startWorker<Tasks>(import.meta.resolve("./worker.js"));
  try {
    return await worker.review({ program: sources, tests: (await tests?.()) ?? [] }, model);
  } finally {
    worker.$close();
  }
};
