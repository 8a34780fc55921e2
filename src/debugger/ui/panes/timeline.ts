import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { countBefore } from "../../count-before.js";
import { turnButton } from "../commands.js";
import type { DebuggerController } from "../controller.js";
import { nounOf } from "../turns/noun.js";

/** A drag goes to the beginning of a turn that is nearer than this part of the timeline. */
const REACH_OF_A_TURN = 1 / 16;
const MAX_TICKS = 120;

/** A slider over the whole run, above a profile of how deep the calls are, and marked in turns. */
export function timelineTemplate(controller: DebuggerController): TemplateResult {
  const { overview, turns, moment } = controller;
  const { steps = 0, depthProfile = [] } = overview ?? {};
  const deepest = Math.max(1, ...depthProfile);
  const profile = depthProfile.map((depth, part) => `V${deepest - depth}H${part + 1}`).join("");
  const [step, all] = [Math.min(moment.step + 1, steps), steps].map((n) => n.toLocaleString("en"));
  const ticks = (): string => {
    const every = Math.ceil(turns.list.length / MAX_TICKS);
    const marked = turns.list.filter((_, index) => index % every === 0);
    return marked
      .map((turn) => `M${(turn.step / steps) * depthProfile.length} 0V${deepest}`)
      .join("");
  };
  const hold = ({ target, shiftKey }: PointerEvent | KeyboardEvent, isDragged: boolean): void =>
    void (target as Element).toggleAttribute("data-snaps", isDragged && !shiftKey);
  const scrub = ({ target }: Event): void => {
    const slider = target as HTMLInputElement;
    const snaps = slider.hasAttribute("data-snaps");
    controller.goTo(snaps ? snapped(controller, slider.valueAsNumber) : slider.valueAsNumber);
  };
  // While commands are under way, the slider is left where the reader's hand has it.
  return html`<div class="dbg-timeline">
    ${turnsTemplate(controller)}
    <div class="dbg-slider">
      <svg
        viewBox="0 0 ${depthProfile.length || 1} ${deepest}"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path d="M0 ${deepest}${profile}V${deepest}z" />
        <path class="dbg-ticks" d=${guard([turns, overview], ticks)} />
      </svg>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext="Step ${step} of ${all}"
        title=${turns.list.length > 0 ? "Drag from turn to turn, or with Shift to any step" : nothing}
        min="0"
        max=${Math.max(0, steps - 1)}
        .value=${controller.isBusy ? noChange : live(String(moment.step))}
        @pointerdown=${(event: PointerEvent) => hold(event, true)}
        @keydown=${(event: KeyboardEvent) => hold(event, false)}
        @input=${scrub}
      />
    </div>
    <span class="dbg-count">Step ${step} of ${all}</span>
  </div>`;
}

function turnsTemplate(controller: DebuggerController): unknown {
  const { turns, turnIndex, moment } = controller;
  const last = turns.list.at(-1);
  if (!last) return nothing;
  const noun = nounOf(turns);
  const count = turns.list.length.toLocaleString("en");
  let text = `${noun} ${(turnIndex + 1).toLocaleString("en")} of ${count}`;
  if (turnIndex < 0) text = `Before ${noun.toLowerCase()} 1`;
  if (moment.step >= last.end) text = `After ${noun.toLowerCase()} ${count}`;
  return html`<div class="dbg-turns">
    ${turnButton(controller, -1)}<b>${text}</b>${turnButton(controller, 1)}
  </div>`;
}

/** The beginning and the end of the run can always be reached too. */
function snapped({ turns: { list }, overview }: DebuggerController, step: number): number {
  const { steps = 0 } = overview ?? {};
  if (list.length === 0) return step;
  const next = countBefore(list, step);
  const [before, after] = [list[next - 1]?.step ?? 0, list[next]?.step ?? steps - 1];
  const nearest = step - before < after - step ? before : after;
  return Math.abs(nearest - step) <= steps * REACH_OF_A_TURN ? nearest : step;
}
