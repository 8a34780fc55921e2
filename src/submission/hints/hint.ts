import type { Remark } from "../../uml/remark.js";
import type { Code, CodeFile } from "../code/code.js";
import type { Method } from "../code/method.js";
import type { Coverage } from "../code/reach.js";

/** A remark on design, of some kind. It is advice, and never a mark. */
export interface Hint extends Remark {
  readonly kind: string;
}

/** A hint as the diagram page keeps it. */
export function remarkOf({ file, line, text, classId, excerpt, lesson }: Hint): Remark {
  return { file, line, text, classId, excerpt, lesson };
}

/** A place that deserves a hint. */
export interface Finding {
  readonly file: CodeFile;
  readonly line: number;
  /** The name of its class. */
  readonly owner?: string;
  /** What is there, and why that matters. */
  readonly text: string;
  /** How much it matters, where 1 is barely worth saying and 10 is the first thing to say. */
  readonly weight: number;
}

/** One kind of hint: how it is found, and where it is taught. */
export interface HintKind {
  readonly kind: string;
  readonly lesson: Remark["lesson"];
  find(code: Code, coverage?: Coverage): Finding[];
}

/** The place of a method, or of a line in it. */
export function placeIn(
  { file, owner, line: first }: Method,
  line = first,
): Pick<Finding, "file" | "line" | "owner"> {
  return { file, line, owner };
}
