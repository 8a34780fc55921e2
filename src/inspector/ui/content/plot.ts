import * as Plot from "@observablehq/plot";
import { describePoint, type Chart } from "../../../moldable/pictures/chart-drawing.js";
import { clip } from "../../../moldable/label.js";
import { paint, type Medium } from "../../../moldable/pictures/paint.js";
import type { ChartPoint, Step } from "../../../moldable/presenting/presentation.js";
import { enableArrowKeys, keepOneTabStop } from "../../../ui/pictures/arrow-keys.js";

const WIDTH = 440;
const HEIGHT = 280;
const BAR_HEIGHT = 20;
const LEGEND_LINE = 16;
const LETTER_WIDTH = 7;
const LONGEST_NAME = 22;

/** A chart whose marks open their rows, by mouse or keyboard. */
export function drawChart(chart: Chart, title: string, open: (step: Step) => void): Element {
  const svg = plotOf(chart, "screen", (target, point) => {
    Object.assign(target, { role: "button", ariaLabel: `Inspect ${describePoint(point, chart)}` });
    target.classList.add("bg-opens");
    target.onclick = () => open(point.opens);
    target.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      open(point.opens);
    };
  });
  for (const layer of svg.querySelectorAll("g[aria-label]")) layer.removeAttribute("aria-label");
  enableArrowKeys(svg, "[role=button]");
  const role = keepOneTabStop(svg, "[role=button]") ? "group" : "img";
  svg.classList.add("bg-picture");
  return Object.assign(svg, { role, ariaLabel: title });
}

/** A chart as the text of an SVG file, in the colours of a light page. */
export function chartToSvg(chart: Chart): string {
  return `${new XMLSerializer().serializeToString(plotOf(chart, "paper"))}\n`;
}

function plotOf(
  chart: Chart,
  medium: Medium,
  adopt?: (target: SVGElement, point: ChartPoint) => void,
): SVGSVGElement {
  const { points, table } = chart;
  const [, ...series] = table.columns;
  const target: Plot.MarkOptions = {
    className: "bg-marks",
    fill: "series",
    title: (point: ChartPoint) => describePoint(point, chart),
    render(indexes, scales, values, dimensions, context, next) {
      const layer = next?.(indexes, scales, values, dimensions, context) as SVGElement;
      indexes.forEach((index, at) =>
        adopt?.(layer.children[at] as SVGElement, points[index] as ChartPoint),
      );
      return layer;
    },
  };
  const legend = series.length > 1 ? series : [];
  const {
    marks = [],
    height = HEIGHT,
    ...axes
  } = (chart.mark === "bar" ? bars : dots)(chart, target);
  const colours = series.map((_, index) => String(paint("piece", index + 1, medium).fill));
  return Plot.plot({
    ...axes,
    width: WIDTH,
    height: height + legend.length * LEGEND_LINE,
    marginTop: 24 + legend.length * LEGEND_LINE,
    marginBottom: 38,
    style: { fontFamily: "Inter, system-ui, sans-serif", fontSize: "12px", overflow: "visible" },
    color: { domain: series, range: colours },
    // Plot's own legend is HTML, and would be missing from a saved picture.
    marks: [
      ...marks,
      legend.map((name, line) =>
        Plot.text([`■ ${name}`], {
          facet: "super",
          frameAnchor: "top-right",
          dy: (line - legend.length - 1) * LEGEND_LINE,
          fill: colours[line],
        }),
      ),
    ],
  }) as SVGSVGElement;
}

/** Bars lie on their side, where their names have room, and keep the order of their rows. */
function bars({ points, table }: Chart, target: Plot.MarkOptions): Plot.PlotOptions {
  const [axis, ...series] = table.columns;
  const names = [...new Set(points.map(({ at }) => String(at)))];
  const shorten = (name: string): string => clip(name, LONGEST_NAME);
  const longest = Math.max(axis?.length ?? 0, ...names.map((name) => shorten(name).length));
  return {
    height: 62 + names.length * series.length * BAR_HEIGHT,
    marginLeft: 12 + longest * LETTER_WIDTH,
    x: { label: series.length === 1 ? series[0] : null, grid: true },
    y: { domain: series, axis: null, padding: 0 },
    fy: {
      domain: names,
      label: axis,
      labelAnchor: "top",
      axis: "left",
      tickFormat: shorten,
      padding: 0.2,
    },
    marks: [Plot.barX(points, { ...target, x: "value", y: "series", fy: "at" })],
  };
}

function dots({ mark, scale, points, table }: Chart, target: Plot.MarkOptions): Plot.PlotOptions {
  const [axis, ...series] = table.columns;
  const type = ({ numbers: "linear", dates: "utc", names: "point" } as const)[scale];
  const domain = scale === "names" ? [...new Set(points.map(({ at }) => at))] : undefined;
  const x = ({ at }: ChartPoint): unknown => (scale === "dates" && at !== null ? new Date(at) : at);
  return {
    marginLeft: 52,
    x: { type, domain, label: axis },
    y: { label: series.length === 1 ? series[0] : null, grid: true },
    marks: [
      mark === "line" ? Plot.line(points, { x, y: "value", stroke: "series" }) : null,
      Plot.dot(points, { ...target, x, y: "value", r: 3.5 }),
    ],
  };
}
