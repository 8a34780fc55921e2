import * as v from "valibot";
import { objectOf } from "../input/schema.js";

/** Something that a reviewer says about a place in the code. */
export interface Remark {
  readonly file: string;
  readonly line: number;
  readonly text: string;
  /** The id of the class that it is about, if it is about one. */
  readonly classId?: string;
  /** The lines around the place. */
  readonly excerpt: { readonly text: string; readonly firstLine: number };
  /** The section that teaches the point. Its path counts from the top of the site. */
  readonly lesson: { readonly title: string; readonly path: string };
}

/** A remark as it is stored with a project. */
export const REMARK = objectOf({
  file: v.string(),
  line: v.number(),
  text: v.string(),
  classId: v.optional(v.string()),
  excerpt: objectOf({ text: v.string(), firstLine: v.number() }),
  lesson: objectOf({ title: v.string(), path: v.string() }),
});
