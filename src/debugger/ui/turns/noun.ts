import type { Turns } from "../../overview/turns.js";

/** What the page calls one of a run's turns. A run of tests is divided by its tests. */
export function nounOf({ list }: Turns): "Turn" | "Test" {
  return list[0]?.title ? "Test" : "Turn";
}
