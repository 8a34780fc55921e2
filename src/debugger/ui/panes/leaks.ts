import { html, nothing } from "lit-html";
import { counted } from "../../../moldable/label.js";
import { withCode } from "../../../ui/prose.js";
import { nameAndLine } from "../../program.js";
import type { DebuggerController } from "../controller.js";
import { panelTemplate } from "../layout/panel.js";

/** The lines whose memory was never freed. The list is folded, as the board needs the room. */
export function leaksTemplate(controller: DebuggerController): unknown {
  const leaks = controller.overview?.leaks ?? [];
  if (leaks.length === 0) return nothing;
  const rows = leaks.map(
    (leak) =>
      html`<button
        class="dbg-row"
        aria-current=${leak.step === controller.moment.step}
        @click=${() => controller.goTo(leak.step)}
      >
        <span>${withCode(leak.text)}</span> <small>${nameAndLine(leak)}</small>
      </button>`,
  );
  return html`<details class="dbg-leaks">
    <summary>Memory from ${counted(leaks.length, "line")} is never freed</summary>
    ${panelTemplate("Leaks", rows)}
  </details>`;
}
