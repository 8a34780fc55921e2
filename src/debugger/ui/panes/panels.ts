// The lists below the code: call stack, watches, breakpoints and output.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { stepTo } from "../../paths.js";
import { isInPackage, nameAndLine } from "../../program.js";
import type { Breakpoint } from "../../breakpoints.js";
import type { Printed } from "../../recorded.js";
import { counted } from "../../../moldable/label.js";
import type { Debugger } from "../debugger.js";

type PrintedObject = NonNullable<Printed["objects"]>[number];

const FRAMES_AROUND = 40;
const LINES_SHOWN = 100;
const ACTIVITY = {
  statement: "",
  return: "returns",
  end: "ends",
  resume: "goes on",
  throw: "throws",
};

/** The panels about the current step, which stay in sight with the code. */
export function stepPanelsTemplate(tool: Debugger): TemplateResult {
  return panelsTemplate({ "Call stack": stackTemplate(tool), Watch: watchesTemplate(tool) });
}

/** The panels about the whole run, in a row at the bottom. */
export function runPanelsTemplate(tool: Debugger): TemplateResult {
  return panelsTemplate({ Breakpoints: breakpointsTemplate(tool), Output: outputTemplate(tool) });
}

function panelsTemplate(panels: Record<string, TemplateResult>): TemplateResult {
  return html`<div class="dbg-panels">
    ${Object.entries(panels).map(
      ([title, content]) =>
        html`<div role="group" aria-label=${title}>
          <h3>${title}</h3>
          <div tabindex="0">${content}</div>
        </div>`,
    )}
  </div>`;
}

function stackTemplate({ controller }: Debugger): TemplateResult {
  const { stack, moment } = controller;
  const first = Math.max(0, moment.frame - FRAMES_AROUND);
  const shown = stack.slice(first, moment.frame + FRAMES_AROUND);
  const rest = stack.length - first - shown.length;
  const jump = (frame: number, count: number): TemplateResult | "" =>
    count > 0
      ? html`<button class="dbg-row" @click=${() => controller.chooseFrame(frame)}>
          … ${counted(count, "more call")}
        </button>`
      : "";
  const rows = shown.map(
    ({ owner, file, line, kind }, offset) =>
      html`<button
        class="dbg-row"
        aria-current=${first + offset === moment.frame}
        @click=${() => controller.chooseFrame(first + offset)}
      >
        <code>${owner}</code> <em>${first + offset === 0 ? ACTIVITY[kind] : ""}</em>
        <small>${nameAndLine({ file, line })}</small>
      </button>`,
  );
  return html`${jump(0, first)}${rows}${jump(stack.length - 1, rest)}`;
}

function watchesTemplate(tool: Debugger): TemplateResult {
  const { controller } = tool;
  const expressions = [...controller.watches.keys()];
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const input = (event.target as HTMLElement).querySelector("input") as HTMLInputElement;
    if (input.value.trim()) controller.setWatches([...expressions, input.value.trim()]);
    input.value = "";
  };
  const rows = [...controller.watches].map(
    ([expression, watched]) =>
      html`<div class="dbg-row">
        <button class="dbg-watch" @click=${() => tool.openWatch(expression)}>
          <code>${expression}</code>
          <span class="bg-${watched?.value.type ?? "other"}">${watched?.value.text ?? "…"}</span>
          ${watched?.evaluatedIn ? html`<small>in ${watched.evaluatedIn}</small>` : ""}
        </button>
        ${small("↶", `Go back to where ${expression} last changed`, () => controller.goToLastChange([stepTo(expression)]))}
        ${small("×", `Remove the watch ${expression}`, () => controller.setWatches(expressions.filter((each) => each !== expression)))}
      </div>`,
  );
  return html`${rows}
    <form @submit=${add}>
      <input
        aria-label="Add a watch"
        placeholder="Add an expression"
        spellcheck="false"
        autocapitalize="off"
      />
    </form>`;
}

function breakpointsTemplate(tool: Debugger): TemplateResult {
  const { controller } = tool;
  const replace = (old: Breakpoint, ...next: Breakpoint[]): void =>
    controller.setBreakpoints(
      controller.breakpoints.flatMap((each) => (each === old ? next : each)),
    );
  const rows = controller.breakpoints.map((breakpoint) => {
    const { file, line, condition = "" } = breakpoint;
    const place = nameAndLine(breakpoint);
    const change = (event: Event): void =>
      replace(breakpoint, { file, line, condition: (event.target as HTMLInputElement).value });
    const warning = controller.warnings.get(condition);
    return html`<div class="dbg-row">
        <button @click=${() => tool.showLine(file, line)}><code>${place}</code></button>
        <input
          aria-label="Condition at ${place}"
          placeholder="always"
          spellcheck="false"
          autocapitalize="off"
          .value=${live(condition)}
          @input=${change}
        />
        ${small("×", `Remove the breakpoint at ${place}`, () => replace(breakpoint))}
      </div>
      <p class="dbg-warning" aria-live="polite">${warning}</p>`;
  });
  const hint = html`<p>Click to the left of a line number, or press F9.</p>`;
  return html`${rows.length > 0 ? rows : hint}${librariesTemplate(tool)}`;
}

/** Only a program that uses a package has the choice. */
function librariesTemplate(tool: Debugger): TemplateResult | "" {
  const { program } = tool;
  if (!Object.keys(program.files).some(isInPackage)) return "";
  const toggle = (): void => {
    tool.program = { ...program, stepsIntoLibraries: !program.stepsIntoLibraries };
    void tool.run();
  };
  return html`<label class="dbg-libraries">
    <input
      type="checkbox"
      .checked=${live(program.stepsIntoLibraries ?? false)}
      @change=${toggle}
    />
    Step into libraries
  </label>`;
}

function outputTemplate(tool: Debugger): TemplateResult {
  const { controller } = tool;
  const all = controller.overview?.output ?? [];
  const printed = all.filter(({ step }) => step < controller.moment.step);
  const toCome = all.length - printed.length;
  const objectButton = ({ label, expression }: PrintedObject): TemplateResult =>
    html`<button
      class="dbg-object"
      title="Open it as it was then"
      @click=${() => tool.openWatch(expression)}
    >
      ↳ ${label}
    </button>`;
  const rows = printed
    .slice(-LINES_SHOWN)
    .map(
      ({ step, text, objects = [] }) =>
        html`<button
            class="dbg-printed"
            title="Go to where this was printed"
            @click=${() => controller.goTo(step)}
            .textContent=${text.trim() ? text : "(a blank line)"}
          ></button>
          ${objects.map(objectButton)}`,
    );
  const rest =
    all.length === 0
      ? "This run prints nothing."
      : toCome > 0 && `${counted(toCome, "line")} still to come.`;
  return html`${rows}${rest ? html`<p>${rest}</p>` : ""}`;
}

function small(sign: string, name: string, action: () => unknown): TemplateResult {
  return html`<button class="dbg-small" aria-label=${name} title=${name} @click=${action}>
    ${sign}
  </button>`;
}
