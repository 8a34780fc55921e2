import type { Recorded, TestFailure } from "./recorded.js";

/** What has gone wrong at a step, if anything: a test has failed there, or the run ends badly. */
export function failureAt(
  { ending, tests }: Pick<Recorded, "ending" | "tests">,
  step: number,
): TestFailure | undefined {
  const ofTest = tests?.find(({ failure }) => failure?.step === step)?.failure;
  return ofTest ?? (ending.kind !== "finished" && ending.step === step ? ending : undefined);
}

/** The steps that explain how a run ended, each with its line. They count from 1, as on the page. */
export function placesOf({
  ending,
  trace,
}: Recorded): { label: string; step: number; file: string; line: number }[] {
  return (ending.places ?? []).map(({ label, step }) => {
    const { file, line } = trace.siteAt(step);
    return { label, step: step + 1, file, line };
  });
}

/** Where two texts first differ. */
export function firstDifference(one: string, other: string): number {
  let index = 0;
  while (index < one.length && one[index] === other[index]) index++;
  return index;
}
