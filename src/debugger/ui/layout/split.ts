// Two panes with a divider, which stays where the reader has put it.
import { html, nothing, type TemplateResult } from "lit-html";
import * as v from "valibot";
import { conform } from "../../../input/schema.js";
import { Store } from "../../../ui/storage/store.js";

const SHARE = { least: 10, most: 90, step: 3 };

/** By the name of each divider that was moved, the percentage that its first pane has. */
export const shareStore = new Store<Readonly<Record<string, number | undefined>>>({
  name: "debugger-layout",
  version: 1,
  description: "the sizes of the debugger's panes",
  initial: {},
  read: (data) => conform(v.record(v.string(), v.number()), data),
});

/** How some room is divided. */
export interface Split {
  /** What its divider is called, such as "Width of the board". */
  readonly name: string;
  readonly into: "columns" | "rows";
  /** The first pane's percentage, until the reader moves the divider. */
  readonly usualShare: number;
}

/** Two panes. If one of them is `nothing`, the other has all the room. */
export function splitTemplate(split: Split, first: unknown, second: unknown): TemplateResult {
  const share = shareStore.value[split.name] ?? split.usualShare;
  const isDivided = first !== nothing && second !== nothing;
  return html`<div class="dbg-split dbg-${split.into}" style="--share: ${share}">
    <div ?hidden=${first === nothing}>${first}</div>
    ${isDivided ? dividerTemplate(split, share) : nothing}
    <div ?hidden=${second === nothing}>${second}</div>
  </div>`;
}

function dividerTemplate({ name, into }: Split, share: number): TemplateResult {
  const isUpright = into === "columns";
  const keep = (share?: number): void => shareStore.update((all) => ({ ...all, [name]: share }));
  const drag = (event: PointerEvent): void => {
    const divider = event.currentTarget as HTMLElement;
    const whole = divider.parentElement as HTMLElement;
    const { left, top, width, height } = whole.getBoundingClientRect();
    let dragged: number | undefined;
    divider.setPointerCapture(event.pointerId);
    divider.onpointermove = ({ clientX, clientY }) => {
      dragged = allowed(100 * (isUpright ? (clientX - left) / width : (clientY - top) / height));
      whole.style.setProperty("--share", String(dragged));
    };
    divider.onpointerup = divider.onpointercancel = () => {
      divider.onpointermove = null;
      if (dragged) keep(dragged);
    };
  };
  const press = (event: KeyboardEvent): void => {
    const keys = isUpright ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
    if (!keys.includes(event.key)) return;
    event.preventDefault();
    keep(allowed(share + (event.key === keys[0] ? -SHARE.step : SHARE.step)));
  };
  return html`<div
    role="separator"
    tabindex="0"
    title="Drag to resize. Double-click to reset the size."
    aria-label=${name}
    aria-orientation=${isUpright ? "vertical" : "horizontal"}
    aria-valuenow=${Math.round(share)}
    @pointerdown=${drag}
    @keydown=${press}
    @dblclick=${() => keep()}
  ></div>`;
}

function allowed(share: number): number {
  return Math.round(10 * Math.max(SHARE.least, Math.min(share, SHARE.most))) / 10;
}
