import { clip } from "../label.js";
import { pairLines } from "../presenting/line-diff.js";
import { pagingOf, type Kind } from "./kind.js";

const CHARACTERS_A_PAGE = 20_000;
const LONGEST_CODE = 200_000;

/** Shows text, a page at a time. */
export const textKind: Kind<"text"> = {
  present(view, { part, settings }) {
    const whole = String(view.text());
    const pageSize = settings.whole ? Math.max(whole.length, 1) : CHARACTERS_A_PAGE;
    const paging = pagingOf(whole.length, settings, pageSize);
    const start = paging.page * paging.pageSize;
    return { kind: "text", text: whole.slice(start, start + paging.pageSize), part, paging };
  },
};

/** Shows source code. */
export const codeKind: Kind<"code"> = {
  present(view, { settings }) {
    const code = view.code();
    const { text, firstLine = 1, markedLine } = typeof code === "string" ? { text: code } : code;
    return {
      kind: "code",
      text: settings.whole ? text : clip(text, LONGEST_CODE),
      firstLine,
      markedLine,
    };
  },
};

/** Shows two texts side by side. */
export const diffKind: Kind<"diff"> = {
  present(view, { settings }) {
    const texts = view.texts();
    const [left, right, ...others] = Object.values(texts);
    if (left === undefined || right === undefined || others.length > 0) {
      throw new Error("A diff view compares exactly two texts.");
    }
    const longest = settings.whole ? Infinity : CHARACTERS_A_PAGE;
    const lines = pairLines(clip(left, longest), clip(right, longest));
    return { kind: "diff", names: Object.keys(texts), lines };
  },
};
