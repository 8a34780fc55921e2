// A group of many buttons takes one stop of the Tab key, and the arrow keys move within it.

type Focusable = HTMLElement | SVGElement;

/** Lets the arrow keys, Home and End move the focus among a container's items. */
export function enableArrowKeys(container: Focusable, selector: string): void {
  container.addEventListener("keydown", (event) => moveFocus(event as KeyboardEvent, selector));
}

/** Handles one key for the items inside the element that listens. Returns the item now focused. */
export function moveFocus(event: KeyboardEvent, selector: string): Focusable | undefined {
  const items = [...(event.currentTarget as Element).querySelectorAll<Focusable>(selector)];
  const current = items.indexOf(event.target as Focusable);
  const targets: Record<string, number> = {
    ArrowLeft: current - 1,
    ArrowUp: current - 1,
    ArrowRight: current + 1,
    ArrowDown: current + 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (current < 0 || target === undefined || event.altKey) return undefined;
  event.preventDefault();
  const next = items.at(target % items.length);
  for (const item of items) item.tabIndex = item === next ? 0 : -1;
  next?.focus();
  return next;
}

/** Sees to it that exactly one item can be reached by Tab. Tells whether there are any items. */
export function keepOneTabStop(container: Element, selector: string): boolean {
  const items = [...container.querySelectorAll<Focusable>(selector)];
  const stop = items.find((item) => item.getAttribute("tabindex") === "0") ?? items.at(-1);
  for (const item of items) {
    const index = item === stop ? "0" : "-1";
    // Setting it again would have the browser work out the item's style again.
    if (item.getAttribute("tabindex") !== index) item.setAttribute("tabindex", index);
  }
  return items.length > 0;
}
