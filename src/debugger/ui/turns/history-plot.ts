import { html, nothing } from "lit-html";
import { groupBy } from "../../../moldable/collections.js";
import type { Write } from "../../overview/history.js";

const FEWEST_POINTS = 3;

/** The run that lies along a plot. */
interface Axis {
  readonly steps: number;
  readonly present: number;
  goTo(step: number): void;
}

/** The number that is written most often, over the whole run. A click goes to the nearest write. */
export function historyPlotTemplate(writes: readonly Write[], axis: Axis): unknown {
  const { steps, present, goTo } = axis;
  const points = longestSeries(writes);
  if (points.length < FEWEST_POINTS) return nothing;
  const values = points.map(({ value }) => Number(value));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const heightOf = (value: string): number => (most - Number(value)) / (most - least || 1);
  const line = points.map(({ shownFrom, value }, index) =>
    index === 0 ? `M${shownFrom} ${heightOf(value)}` : `H${shownFrom}V${heightOf(value)}`,
  );
  const dots = points.map(({ shownFrom, value }) => `M${shownFrom} ${heightOf(value)}h0.001`);
  const click = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const distanceOf = ({ shownFrom }: Write): number =>
      Math.abs(left + (shownFrom / steps) * width - clientX);
    goTo(points.reduce((best, each) => (distanceOf(each) < distanceOf(best) ? each : best)).step);
  };
  const name = points[0]?.name;
  return html`<div class="dbg-plot">
    <small><span>${most}</span><code>${name}</code><span>${least}</span></small>
    <svg
      role="img"
      aria-label="${name} over the run, between ${least} and ${most}"
      viewBox="0 0 ${steps} 1"
      preserveAspectRatio="none"
      @click=${click}
    >
      <path class="dbg-now" d="M${present} 0V1" />
      <path d="${line.join("")}H${steps}" />
      <path stroke-width="4" d=${dots.join("")} />
    </svg>
  </div>`;
}

function longestSeries(writes: readonly Write[]): Write[] {
  const numbers = writes.filter(({ value }) => Number.isFinite(Number(value || NaN)));
  const series = [...groupBy(numbers, ({ name }) => name).values()];
  return series.sort((a, b) => b.length - a.length)[0] ?? [];
}
