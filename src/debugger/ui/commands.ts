import { html, svg, type TemplateResult } from "lit-html";
import type { Direction, StepKind } from "../trace.js";
import type { DebuggerController } from "./controller.js";

/** A way to move, with its key in VS Code. With Alt, the key goes backwards. */
interface Movement {
  readonly kind?: StepKind;
  readonly names: readonly [backwards: string, forwards: string];
  readonly caption: string;
  readonly key: string;
  /** The icon for forwards, which is mirrored for backwards. */
  readonly icon: string;
}

const TURN_KEY = "F8";
const DOT = "M8 14h.01";

const MOVEMENTS: readonly Movement[] = [
  {
    kind: "over",
    names: ["Step back over", "Step over"],
    caption: "Over",
    key: "F10",
    icon: "M2 9a6 6 0 0 1 12-1M14 3.5v4.5h-4.5",
  },
  {
    kind: "into",
    names: ["Step back into", "Step into"],
    caption: "Into",
    key: "F11",
    icon: "M2 2h3a3 3 0 0 1 3 3v5M5 7l3 3 3-3",
  },
  {
    kind: "out",
    names: ["Step back out", "Step out"],
    caption: "Out",
    key: "Shift+F11",
    icon: "M8 10V7a3 3 0 0 1 3-3h3M11.5 1.5l2.5 2.5-2.5 2.5",
  },
  {
    names: ["Continue backwards", "Continue"],
    caption: "Continue",
    key: "F5",
    icon: "M3 3v10M7 3v10l7-5z",
  },
];

/** What each key for moving does. */
export function movementKeys(controller: DebuggerController): Record<string, () => void> {
  return Object.fromEntries([
    ...MOVEMENTS.flatMap((movement) => [
      [movement.key, () => move(controller, movement, 1)],
      [`Alt+${movement.key}`, () => move(controller, movement, -1)],
    ]),
    [TURN_KEY, () => controller.takeTurn(1)],
    [`Alt+${TURN_KEY}`, () => controller.takeTurn(-1)],
  ]);
}

/** The button for the next turn, or for the previous one. */
export function turnButton(controller: DebuggerController, direction: Direction): TemplateResult {
  const [name, sign, key] =
    direction > 0 ? ["Next turn", "›", TURN_KEY] : ["Previous turn", "‹", `Alt+${TURN_KEY}`];
  return html`<button
    aria-label=${name}
    aria-keyshortcuts=${key}
    title="${name} (${key})"
    data-repeats
    @click=${() => controller.takeTurn(direction)}
  >
    ${sign}
  </button>`;
}

/** The buttons for one direction. Those for backwards are a mirror image of those for forwards. */
export function movementButtons(
  controller: DebuggerController,
  direction: Direction,
): TemplateResult {
  const isForwards = direction > 0;
  const buttons = (isForwards ? MOVEMENTS : MOVEMENTS.toReversed()).map((movement) => {
    const name = movement.names[Number(isForwards)];
    const key = isForwards ? movement.key : `Alt+${movement.key}`;
    const dot = movement.kind && svg`<path d=${DOT} stroke-width="3.2"/>`;
    return html`<button
      aria-label=${name}
      aria-keyshortcuts=${key}
      title="${name} (${key})"
      data-repeats
      @click=${() => move(controller, movement, direction)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d=${movement.icon} />
        ${dot}
      </svg>
      <span>${movement.caption}</span>
    </button>`;
  });
  const name = isForwards ? "Forwards" : "Backwards";
  const classes = `button-group dbg-moves dbg-${name.toLowerCase()}`;
  return html`<div class=${classes} role="group" aria-label=${name}>${buttons}</div>`;
}

function move(controller: DebuggerController, { kind }: Movement, direction: Direction): void {
  void (kind ? controller.takeStep(kind, direction) : controller.resume(direction));
}
