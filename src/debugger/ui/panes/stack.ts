import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { clip, counted } from "../../../moldable/label.js";
import { classAt } from "../../overview/stepping-over.js";
import { isInPackage, nameAndLine } from "../../program.js";
import type { Debugger } from "../debugger.js";
import { panelTemplate } from "../layout/panel.js";

const FRAMES_AROUND = 40;
const ACTIVITY = {
  statement: "",
  return: "returns",
  end: "ends",
  resume: "goes on",
  throw: "throws",
  fault: "fails",
};

/** The call stack, and below it the choice of what is stepped over. */
export function stackTemplate(tool: Debugger): TemplateResult {
  const { controller } = tool;
  const { stack, moment, receivers } = controller;
  const first = Math.max(0, moment.frame - FRAMES_AROUND);
  const shown = stack.slice(first, moment.frame + FRAMES_AROUND);
  const rest = stack.length - first - shown.length;
  const jump = (frame: number, count: number): TemplateResult | "" =>
    count > 0
      ? html`<button class="dbg-row" @click=${() => controller.chooseFrame(frame)}>
          … ${counted(count, "more call")}
        </button>`
      : "";
  const rows = shown.map(({ owner, file, line, kind }, offset) => {
    const frame = first + offset;
    const label = receivers.stack === stack ? receivers.labels[frame] : undefined;
    // The class alone is in the function's name already.
    const receiver = label && !owner.split(/[.: ]/).includes(label) ? clip(label, 32) : "";
    return html`<button
      class="dbg-row dbg-frame"
      aria-current=${frame === moment.frame}
      data-present=${frame === moment.frame ? `${moment.step} ${frame}` : nothing}
      @click=${() => controller.chooseFrame(frame)}
    >
      <code>${owner}</code> ${receiver && html`<span class="bg-object">${receiver}</span>`}
      ${frame === 0 && ACTIVITY[kind] ? html`<em>${ACTIVITY[kind]}</em>` : nothing}
      <small>${nameAndLine({ file, line })}</small>
    </button>`;
  });
  const content = html`${jump(0, first)}${rows}${jump(stack.length - 1, rest)}`;
  return panelTemplate("Call stack", content, {
    controls: threadsTemplate(tool),
    foot: [classesTemplate(tool), librariesTemplate(tool)],
  });
}

/** Only a run with several threads has the choice. */
function threadsTemplate({ controller }: Debugger): TemplateResult | "" {
  const { threads, moment } = controller;
  if (threads.length === 0) return "";
  const choose = ({ target }: Event): void => {
    const thread = threads[(target as HTMLSelectElement).selectedIndex];
    if (thread) void controller.chooseThread(thread);
  };
  return html`<select
    aria-label="Thread"
    title="The thread whose calls are shown"
    @change=${choose}
  >
    ${threads.map(({ name, step, state }) => {
      const isChosen = step === moment.step;
      const remark = !isChosen && (state === "not begun" || state === "over") ? ` (${state})` : "";
      return html`<option .selected=${live(isChosen)}>${name}${remark}</option>`;
    })}
  </select>`;
}

/** A box for the chosen frame's class, if something has called it, and for each that is ticked. */
function classesTemplate({ controller }: Debugger): TemplateResult[] {
  const { location, stack, choices } = controller;
  const { steppedOver = [] } = choices;
  const outermost = stack.at(-1);
  const own = location && classAt(location);
  const offered = own && outermost && own !== classAt(outermost) ? [own] : [];
  return [...new Set([...steppedOver, ...offered])].map((name) => {
    const others = steppedOver.filter((each) => each !== name);
    const isTicked = others.length < steppedOver.length;
    const toggle = (): void =>
      controller.choose({ steppedOver: isTicked ? others : [...others, name] });
    return html`<label class="dbg-option" title="Stepping will skip the methods of this class">
      <input type="checkbox" .checked=${live(isTicked)} @change=${toggle} />
      Always step over ${name}
    </label>`;
  });
}

/** Only a program that uses a package has the choice. */
function librariesTemplate(tool: Debugger): TemplateResult | "" {
  const { program } = tool;
  if (!Object.keys(program.files).some(isInPackage)) return "";
  const toggle = (): void => {
    tool.program = { ...program, stepsIntoLibraries: !program.stepsIntoLibraries };
    void tool.run();
  };
  return html`<label class="dbg-option">
    <input
      type="checkbox"
      .checked=${live(program.stepsIntoLibraries ?? false)}
      @change=${toggle}
    />
    Step into libraries
  </label>`;
}
