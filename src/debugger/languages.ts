import type { Languages } from "./recording/run-file.js";

/** The languages that a .bgrun can hold. Each is loaded only when a run of it is opened. */
export const RECORDED_LANGUAGES: Languages = new Map([
  ["cpp", async () => (await import("./cpp/playback.js")).cpp],
  ["java", async () => (await import("./java/playback.js")).java],
]);
