import { expect, test } from "vitest";
import { partIn } from "../../src/debugger/capture/report.js";
import { useStorage } from "../support/browser-storage.js";

const browser = useStorage();

test("a problem's description is saved with one picture, and stays when that one leaves", async () => {
  const captures = await import("../../src/debugger/ui/captures/capture-store.js");
  const { addCapture, captureStore, changeCapture, describeProblem, removeCapture } = captures;
  const causeOf = (problem) =>
    partIn(
      captureStore.value.filter((each) => each.problem === problem),
      "cause",
    );
  for (const svg of ["a", "b", "c"]) addCapture({ problem: "P", caption: "", svg });
  describeProblem("P", { cause: "Line 7" });
  await captureStore.saved();
  expect([...browser.rows.values()].filter(({ text }) => text?.includes("Line 7"))).toHaveLength(1);

  const [a, b] = captureStore.value;
  removeCapture(a.id);
  changeCapture(b.id, { problem: "Q" });
  expect(["P", "Q"].map(causeOf)).toEqual(["Line 7", "Line 7"]);
  captures.removedCaptures.bringBack(captures.removedCaptures.entries[0]);
  describeProblem("P", { cause: "Line 8" });
  expect(["P", "Q"].map(causeOf)).toEqual(["Line 8", "Line 7"]);
});
