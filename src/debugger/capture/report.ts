import { groupBy } from "../../moldable/collections.js";

/** What a report says about each problem, in its order, with the question that each part answers. */
export const PARTS = {
  symptom: { name: "Symptom", question: "What did you expect, and what happened?" },
  guess: { name: "Guess", question: "What did you think was wrong, before you looked?" },
  cause: { name: "Cause", question: "Which line is wrong, and why?" },
  fix: { name: "Fix", question: "What did you change, and how do you know that it works?" },
} as const;

/** One of those parts. */
export type Part = keyof typeof PARTS;

/** A picture of the debugger, and what its author says about it and about its problem. */
export interface Capture extends Readonly<Partial<Record<Part, string>>> {
  /** The heading under which it stands. */
  readonly problem: string;
  readonly caption: string;
  /** The picture, as the text of an SVG file. */
  readonly svg: string;
}

/** One problem of a report. Its words are Markdown. */
export interface Section {
  readonly title: string;
  readonly before?: string;
  readonly figures: readonly Record<"alt" | "text" | "svg", string>[];
  readonly after?: string;
}

/** The text of debugger.md, and the pictures that it shows, by the names of their PNG files. */
export interface DebuggingReport {
  readonly markdown: string;
  readonly pictures: ReadonlyMap<string, string>;
}

/** Captures by problem, in the order in which each problem first comes. */
export function byProblem<Kept extends Capture>(captures: readonly Kept[]): Map<string, Kept[]> {
  return groupBy(captures, ({ problem }) => problem);
}

/** One part of a problem. Its captures agree on it, unless one has come from another problem. */
export function partIn(captures: readonly Capture[], part: Part): string {
  return [...new Set(captures.flatMap((capture) => capture[part] || []))].join("\n\n");
}

/** A reader's captures as sections. What the reader typed stays text. */
export function sectionsOf(captures: readonly Capture[]): Section[] {
  return [...byProblem(captures)].map(([problem, group]) => ({
    title: plain(problem),
    before: paragraphsOn(group, ["symptom", "guess"]),
    figures: group.map(({ caption, svg }) => ({
      alt: plain(caption).replace(/\s+/g, " "),
      text: plain(caption),
      svg,
    })),
    after: paragraphsOn(group, ["cause", "fix"]),
  }));
}

function paragraphsOn(captures: readonly Capture[], parts: readonly Part[]): string {
  const paragraphs = parts.flatMap((part) => {
    const text = plain(partIn(captures, part));
    return text ? `**${PARTS[part].name}.** ${text}` : [];
  });
  return paragraphs.join("\n\n");
}

/** The report that an exercise asks for: a section for each problem, with its pictures. */
export function reportOf(sections: readonly Section[], introduction?: string): DebuggingReport {
  const pictures = new Map<string, string>();
  const paragraphs = sections.flatMap(({ title, before, figures, after }, section) => [
    `## Problem ${section + 1}: ${title}`,
    before,
    ...figures.flatMap(({ alt, text, svg }, figure) => {
      const name = `problem-${section + 1}-${figure + 1}.png`;
      pictures.set(name, svg);
      return [text, `![${alt || "The debugger"}](${name})`];
    }),
    after,
  ]);
  const markdown = ["# Problems solved with the debugger", introduction, ...paragraphs];
  return { markdown: `${markdown.filter(Boolean).join("\n\n")}\n`, pictures };
}

/** Escapes what Markdown would act on. Only `code` in single backticks keeps its meaning. */
function plain(text: string): string {
  return text
    .trim()
    .replace(/^[ \t]+/gm, "")
    .replace(
      /(`[^`\n]+`)|[\\`*_[\]<>&|~#$]|^[-+=]|(?<=^\d+)[.)]/gm,
      (found, code) => code ?? `\\${found}`,
    );
}
