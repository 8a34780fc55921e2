import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { until } from "lit-html/directives/until.js";
import type { Chart } from "../../../moldable/pictures/chart-drawing.js";
import { toCsv } from "../../../moldable/presenting/csv.js";
import { counted } from "../../../moldable/label.js";
import type { Step } from "../../../moldable/presenting/presentation.js";
import { download, fileNameFor } from "../../../ui/download.js";
import type { Callbacks } from "../callbacks.js";
import { buttonsTemplate } from "./saving.js";

/** Plot and its d3 are large, so they are fetched for the first chart that is shown. */
let plotting: typeof import("./plot.js") | undefined;

/** A chart, with buttons that save it. */
export function chartTemplate(chart: Chart, callbacks: Callbacks): TemplateResult {
  const { subject, title } = callbacks;
  const name = (ending: string): string => fileNameFor(`${subject} ${title}`, ending);
  const buttons = buttonsTemplate({
    SVG: () => plotting && download(name("svg"), plotting.chartToSvg(chart), "image/svg+xml"),
    async CSV() {
      const whole = await callbacks.whole(chart.table.part);
      if (whole?.kind === "chart") download(name("csv"), toCsv(whole.table), "text/csv");
    },
  });
  // An unchanged chart keeps its element, and so the keyboard's focus.
  const drawn = guard([JSON.stringify(chart)], () => drawing(chart, title, callbacks.open));
  const note = html`<p class="bg-note">
    ${counted(chart.hidden, "value")} not drawn: missing, not finite, or beyond the limit.
  </p>`;
  return html`${drawn} ${chart.hidden > 0 ? note : ""} ${buttons}`;
}

function drawing(chart: Chart, title: string, open: (step: Step) => void): unknown {
  if (plotting) return plotting.drawChart(chart, title, open);
  const loaded = import("./plot.js").then(
    (module) => (plotting = module).drawChart(chart, title, open),
    () => html`<p class="bg-error">The chart did not load. Check the connection, and reload.</p>`,
  );
  return until(loaded, html`<p class="bg-note">Loading the chart…</p>`);
}
