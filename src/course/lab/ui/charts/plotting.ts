// What all charts share: their look, and marks that work by mouse, keyboard and screen reader.
import { plot, type MarkOptions, type PlotOptions } from "@observablehq/plot";
import type { ChartDatum } from "../../chart-data.js";
import { enableArrowKeys } from "../../../../ui/pictures/arrow-keys.js";

/** Opens the games behind a mark. */
export type Open = (datum: ChartDatum) => void;

/** The colours of the charts, which follow the page's. */
export const COLOURS = {
  main: "var(--bg-link)",
  other: "var(--bg-alarm)",
  faint: "var(--bg-faint)",
};

/** A plot with a name. A screen reader skips all of it but the marks that are targets. */
export function accessiblePlot(name: string, options: PlotOptions): Element {
  const svg = plot({
    style: { fontFamily: "inherit", fontSize: "12px", overflow: "visible" },
    ...options,
  });
  const hasTargets = svg.querySelector("[role=button]") !== null;
  Object.assign(svg, { role: hasTargets ? "group" : "img", ariaLabel: name });
  for (const layer of svg.querySelectorAll("g[aria-label]")) {
    layer.removeAttribute("aria-label");
    if (!layer.querySelector("[role=button]")) layer.setAttribute("aria-hidden", "true");
  }
  return svg;
}

/** The options that make a mark an invisible button for each datum. Arrow keys move among them. */
export function asTargets(data: readonly ChartDatum[], open: Open): MarkOptions {
  return {
    className: "lab-targets",
    title: "label",
    render(indexes, scales, values, dimensions, context, next) {
      const layer = next?.(indexes, scales, values, dimensions, context) as SVGElement;
      const targets = [...layer.children] as SVGElement[];
      targets.forEach((target, at) => {
        const datum = data[indexes[at] as number] as ChartDatum;
        Object.assign(target, { role: "button", ariaLabel: datum.label, tabIndex: at ? -1 : 0 });
        target.onclick = () => open(datum);
        target.onfocus = () =>
          targets.forEach((each) => (each.tabIndex = each === target ? 0 : -1));
        target.onkeydown = (event) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          open(datum);
        };
      });
      enableArrowKeys(layer, "[role=button]");
      return layer;
    },
  };
}
