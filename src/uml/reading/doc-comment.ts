/** What a doc comment says about a class or member. */
export interface Documented {
  readonly doc?: string;
  readonly planned?: boolean;
}

const PLANNED = /(?<=^|\s)[@\\]planned\b[:.]?[ \t]*/m;

/** Reads a comment of any of our languages: its text without the frame, and the tag `@planned`. */
export function documented(comment: string | undefined): Documented {
  if (!comment) return {};
  const text = comment
    .replace(/^\/\*[*!]*|\*+\/$/g, "")
    .replace(/^[ \t]*(\*+(?=\s|$)|\/\/[/!]*) ?/gm, "")
    .trim();
  return { doc: text.replace(PLANNED, "").trim(), planned: PLANNED.test(text) };
}

/** The first paragraph of a doc comment as plain text: by custom, the class's responsibility. */
export function responsibilityIn(doc = ""): string {
  const [paragraph = ""] = doc.replace(/[@\\]brief\s+/, "").split(/\n\s*\n|^\s*[@\\]\w|<p>/m);
  return paragraph
    .replace(/\{@\w+\s+([^}]*)\}/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}
