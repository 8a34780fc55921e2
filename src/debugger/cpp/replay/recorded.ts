// What is known of a run of C++ without looking at a value.
import type { Recorded } from "../../recorded.js";
import { damaged, required } from "../../recording/log-reader.js";
import type { Site } from "../../site.js";
import type { Trace } from "../../trace.js";
import { functionName } from "../debug-info/names.js";
import type { Description, Outcome } from "../description.js";
import type { Events } from "./read-log.js";

/** Those of all functions, in a row. */
export function sitesOf({ files, functions, debugInfo }: Description): Site[] {
  const lines = new Map(Object.entries(files).map(([file, text]) => [file, text.split("\n")]));
  return functions.flatMap((probed) => {
    const info = required(debugInfo.functions[probed.function]);
    const owner = info.isArtificial ? "globals" : functionName(info);
    return probed.sites.map(({ file, line, kind, slots }): Site => {
      const text = lines.get(file)?.[line - 1] ?? "";
      const variables = slots.flatMap(
        (slot) => debugInfo.variables[probed.slots[slot]?.variable ?? -1] ?? [],
      );
      const local = variables
        .filter(({ name, isArtificial }) => name && !isArtificial)
        .map(({ name }) => name);
      const columns = [Math.max(0, text.search(/\S/)), text.trimEnd().length] as const;
      return { file, line, columns, owner, kind, names: { local: [...new Set(local)], outer: [] } };
    });
  });
}

export function recordedOf(
  { files, entry, warnings, outcome }: Description,
  { steps, output, throws }: Events,
): Recorded {
  const trace = steps.build();
  const { ending, faults, leaks } = outcome;
  const mentioned = [
    ...ending.places,
    ...leaks,
    ...faults,
    ...faults.flatMap(({ places }) => places),
  ];
  if (mentioned.some(({ step }) => step >= trace.length)) throw damaged();
  const placeOf = (step: number): { file: string; line: number } => {
    const { file, line } = trace.siteAt(step);
    return { file, line };
  };
  const where = (step: number): string => `${placeOf(step).file}:${placeOf(step).line}`;
  const sentenceOn = ({ step, message, places }: Outcome["faults"][number]): string =>
    [
      `At ${where(step)}, step ${step}, the run goes on after ${message}`,
      ...places.map((place) => `${place.label}: ${where(place.step)}.`),
    ].join(" ");
  const last = trace.length - 1;
  const isFault = ending.kind === "threw" && !throws.get(last)?.[0];
  let beginning = 0;
  while (beginning < trace.length && trace.siteAt(beginning).owner !== "main") beginning++;
  return {
    program: { files, entry },
    files: Object.keys(files),
    trace,
    beginning: beginning % trace.length,
    ending: { ...ending, step: last, ...(isFault && { isFault }) },
    teardown: ending.kind === "finished" ? teardownOf(trace, files) : undefined,
    output: output.lines,
    warnings: [...warnings, ...faults.map(sentenceOn)],
    leaks: leaks.map((leak) => ({ ...leak, ...placeOf(leak.step) })),
  };
}

/** A line that does nothing but leave a block. */
const LEAVING = /^\s*(\}|return\s+\w+\s*;\s*\}?)\s*(\/\/.*)?$/;

/** The first of the lines at the end of `main` that only destroy its variables. */
function teardownOf(trace: Trace, files: Description["files"]): number | undefined {
  const isInMain = trace.sites.map(({ owner, kind }) => owner === "main" && kind === "statement");
  let teardown: number | undefined;
  for (let step = trace.length - 1; step >= 0; step--) {
    if (!isInMain[trace.siteNumberAt(step) - 1]) continue;
    const { file, line } = trace.siteAt(step);
    if (!LEAVING.test(files[file]?.split("\n")[line - 1] ?? "")) break;
    teardown = step;
  }
  return teardown;
}
