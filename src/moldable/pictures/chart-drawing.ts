// A chart for a file or a snapshot. Plot draws a finer one, but only in a page.
import { circle, label, path, rect, round } from "../drawing.js";
import type { Drawing, Mark, Point } from "../drawing.js";
import { clip, counted } from "../label.js";
import type { ChartPoint, Content } from "../presenting/presentation.js";

/** A worked-out chart view. */
export type Chart = Extract<Content, { kind: "chart" }>;

/** The extremes of some numbers, and the coordinate of any number between them. */
interface Scale {
  readonly ends: readonly number[];
  place(value: number): number;
}

const WIDTH = 700;
const [LEFT, RIGHT] = [170, 560];
const PLOT_HEIGHT = 240;
const LINE = 20;
const LONGEST_NAME = 22;

/** A chart as plain marks: the marks of each series in a tone of its own, and a legend below. */
export function chartDrawing(chart: Chart): Drawing {
  const { marks, height } = (chart.mark === "bar" ? bars : dots)(chart);
  const legend = [
    ...seriesOf(chart).map((name, tone) => ({ text: `■ ${name}`, tone })),
    ...(chart.hidden > 0 ? [{ text: `${counted(chart.hidden, "value")} not drawn` }] : []),
  ].map(({ text, ...tone }, line) =>
    label([LEFT, height + (line + 1) * LINE], text, { ...tone, anchor: "start", size: 12 }),
  );
  return {
    width: WIDTH,
    height: height + (legend.length + 1) * LINE,
    marks: [...marks, ...legend],
  };
}

/** What a screen reader and a tooltip call one number of a chart. */
export function describePoint({ at, series, value }: ChartPoint, chart: Chart): string {
  return `${chart.table.columns[0]} ${positionText(at, chart)}, ${series} ${value}`;
}

function bars(chart: Chart): Drawing {
  const x = scaleOf([0, ...chart.points.map(({ value }) => value)], LEFT, RIGHT);
  const marks = chart.points.flatMap((point, index) => {
    const [top, tone] = [(index + 1) * LINE, seriesOf(chart).indexOf(point.series)];
    const name = tone === 0 ? [caption([LEFT - 6, top + LINE / 2], point.at, "end")] : [];
    if (point.value === null) return name;
    const [from, to] = [x.place(Math.min(0, point.value)), x.place(Math.max(0, point.value))];
    return [
      ...name,
      rect([from, top], [round(to - from), LINE], styleOf(point, chart)),
      caption([to + 6, top + LINE / 2], point.value, "start"),
    ];
  });
  const heading = caption([LEFT - 6, LINE / 2], chart.table.columns[0], "end");
  return { width: WIDTH, height: (chart.points.length + 1) * LINE, marks: [heading, ...marks] };
}

function dots(chart: Chart): Drawing {
  const { points, scale, mark } = chart;
  const bottom = LINE + PLOT_HEIGHT;
  const names = [...new Set(points.map(({ at }) => at))];
  const positionOf = ({ at }: ChartPoint): number | null =>
    typeof at === "string" ? names.indexOf(at) : at;
  const valueOf = ({ value }: ChartPoint): number | null => value;
  const x = scaleOf(points.map(positionOf), LEFT, RIGHT);
  const y = scaleOf(points.map(valueOf), bottom, LINE);
  const placeOf = (point: ChartPoint): Point | undefined => {
    const [position, value] = [positionOf(point), valueOf(point)];
    return position === null || value === null ? undefined : [x.place(position), y.place(value)];
  };

  const nameOf = (end: number): unknown =>
    scale === "names" ? names[end] : positionText(end, chart);
  const axes = [
    path(`M${LEFT},${LINE}V${bottom}H${RIGHT}`),
    ...y.ends.map((end) => caption([LEFT - 8, y.place(end)], end, "end")),
    ...x.ends.map((end) => caption([x.place(end), bottom + LINE], nameOf(end))),
    caption([(LEFT + RIGHT) / 2, bottom + 2 * LINE], chart.table.columns[0]),
  ];
  const lines = seriesOf(chart).map((name, tone) =>
    path(lineThrough(points.filter(({ series }) => series === name).map(placeOf)), { tone }),
  );
  const circles = points.flatMap((point) => {
    const place = placeOf(point);
    return place ? circle(place, 4.5, styleOf(point, chart)) : [];
  });
  const marks = [...axes, ...(mark === "line" ? lines : []), ...circles];
  return { width: WIDTH, height: bottom + 2 * LINE, marks };
}

/** The line breaks where a place is missing. */
function lineThrough(places: readonly (Point | undefined)[]): string {
  return places.map((at, index) => (at ? (places[index - 1] ? "L" : "M") + at : "")).join("");
}

function scaleOf(values: readonly (number | null)[], from: number, to: number): Scale {
  const given = values.filter((value) => value !== null);
  const [least, most] = [Math.min(...given), Math.max(...given)];
  return {
    ends: given.length > 0 ? [...new Set([least, most])] : [],
    place: (value) => round(from + ((value - least) / (most - least || 1)) * (to - from)),
  };
}

function seriesOf({ table }: Chart): string[] {
  return table.columns.slice(1);
}

function styleOf(point: ChartPoint, chart: Chart): Pick<Mark, "role" | "tone" | "name"> {
  const tone = seriesOf(chart).indexOf(point.series);
  return { role: "piece", tone, name: describePoint(point, chart) };
}

function positionText(at: ChartPoint["at"], { scale }: Chart): string {
  return scale === "dates" && at !== null ? new Date(at).toISOString() : String(at);
}

function caption(at: Point, content: unknown, anchor?: "start" | "end"): Mark {
  const text = anchor === "end" ? clip(String(content), LONGEST_NAME) : String(content);
  return label(at, text, { size: 12, anchor });
}
