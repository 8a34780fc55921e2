// Runs beside the reader's answer, as one more module of the checked program.
import type { Mark } from "../../moldable/drawing.js";
import { Mismatch } from "../../moldable/example.js";
import { labelOf } from "../../moldable/label.js";
import { present } from "../../moldable/presenting/present.js";
import type { Content } from "../../moldable/presenting/presentation.js";
import { attempt } from "../../moldable/reflect.js";
import { ownViewsOf } from "../../moldable/registry.js";
import { fields, views, type View } from "../../moldable/view.js";

/** What became of one example. */
export interface Finding {
  /** Why it failed, if it did. */
  readonly failure?: string;
  /** Expected beside actual, if a check failed. */
  readonly difference?: Extract<Content, { kind: "diff" }>;
}

/** Runs every example, even after one has failed. Keeps the findings, and the objects to be shown. */
export class Trial {
  private readonly findings: Finding[] = [];
  private readonly subjects: (() => unknown)[] = [];

  /** Runs an example, which first tells how to reach its subject. */
  run(example: (show: (subject: () => unknown) => void) => void): void {
    try {
      example((subject) => this.subjects.push(subject));
      this.findings.push({});
    } catch (error) {
      const finding = findingOf(error);
      // An answer can throw anything, and a failure that is empty would count as none.
      this.findings.push({ ...finding, failure: String(finding.failure) || "It threw an error." });
    }
  }

  toJSON(): readonly Finding[] {
    return this.findings;
  }

  [views](): View[] {
    const subjects = this.subjects.map((subject) => attempt(subject, "The example failed first."));
    return [fields("Subjects", () => Object.fromEntries(subjects.entries()))];
  }
}

/** What one column of an object's table view holds, from top to bottom. */
export function columnOf(object: unknown, title: string, heading: string): unknown[] {
  const { rows, columns } = viewOf(object, title, "table");
  const column = columns[heading];
  if (!column) throw new Mismatch("the column", heading, Object.keys(columns).join(", "));
  return Array.from(rows(), (row, index) => column(row as never, index));
}

/** The marks of an object's picture view. */
export function marksOf(object: unknown, title: string): Mark[] {
  const ungrouped = (mark: Mark): Mark[] =>
    mark.shape === "group" ? mark.marks.flatMap(ungrouped) : [mark];
  return viewOf(object, title, "picture").drawing().marks.flatMap(ungrouped);
}

function viewOf<Kind extends View["kind"]>(
  object: unknown,
  title: string,
  kind: Kind,
): Extract<View, { kind: Kind }> {
  const all = ownViewsOf(object);
  const view = all.find((each) => each.title === title);
  if (!view) throw new Mismatch("the view", title, all.map((each) => each.title).join(", "));
  if (view.kind !== kind) throw new Mismatch("the kind of view", kind, view.kind);
  return view as Extract<View, { kind: Kind }>;
}

function findingOf(error: unknown): Finding {
  if (!(error instanceof Mismatch)) return { failure: labelOf(error) };
  const shown = present(error[views]()[0] as View);
  const difference = shown.kind === "stack" ? shown.parts[0]?.content : shown;
  // A text of many lines makes a poor sentence, and is better left to the comparison.
  const failure = error.message.includes("\\n") ? `${error.what}: see the marks` : error.message;
  return { failure, difference: difference as Finding["difference"] };
}
