/** What a reader does to move on. A `scroll` is no sign of that, as the browser scrolls too. */
const INPUT = ["wheel", "pointerdown", "keydown", "click"];

/**
 * Keeps the section that a link has led to at the top, until the reader moves on. The browser
 * scrolls there only once, and the figures that load after that would push it out of sight.
 */
export function holdLinkedSection(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const id = location.hash.slice(1);
  // A reload or the Back button returns to where the reader was, unless that is still to be built.
  if (!id || (visit?.type !== "navigate" && document.getElementById(id))) return;
  const observer = new ResizeObserver(() => document.getElementById(id)?.scrollIntoView());
  observer.observe(document.body);
  for (const type of INPUT) addEventListener(type, () => observer.disconnect(), true);
}
