// If the address changes just as a reload begins, Chromium loads the earlier address, without its
// state. That would pass for someone's link, so a page notes for its successor where it really was.
import { attempt } from "../../moldable/reflect.js";

const KEY = "boardglass-last-address:v1";

/** Puts back the address that a reload has lost. Call it before the address is read. */
export function keepAddressOverReload(): void {
  // Some browsers throw whenever their storage is touched.
  if (history.state === null && isReload()) attempt(restoreAddress, undefined);
  addEventListener("pagehide", () => attempt(noteAddress, undefined));
}

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload";
}

function noteAddress(): void {
  const note = { href: location.href, state: history.state, time: Date.now() };
  sessionStorage.setItem(KEY, JSON.stringify(note));
}

function restoreAddress(): void {
  const { href, state, time } = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  // A note from before this reload began is some earlier page's.
  if (time >= performance.timeOrigin) history.replaceState(state, "", href);
}
