import type { Model } from "../uml/model.js";
import type { Hint } from "./hints/hint.js";
import type { Verdict } from "./requirements/verdict.js";

/** What `check` has found in one folder. Its paths count from that folder. */
export interface Result {
  /** As the call names it. */
  readonly folder: string;
  /** The exercise's folder inside it, if it is not the whole. */
  readonly exercise?: string;
  /** Why it could not be checked. All requirements are then unknown. */
  readonly error?: string;
  readonly requirements: readonly (Verdict & { readonly id: string; readonly asks: string })[];
  readonly hints: readonly Hint[];
  /** Files that could not be read whole. */
  readonly warnings: readonly string[];
  readonly model?: Model;
}

/** A report is written piece by piece, so that no result has to be kept. */
export interface Report {
  /** A report that is only saved may sum up here all entries that it has been given. */
  beginning(): string;
  entry(result: Result, index: number): string;
  end(): string;
}

/** The requirements of a result in a few words, such as `6 met; missing: tag; unknown: tests`. */
export function summaryOf({ requirements, error }: Result): string {
  if (error) return `not checked: ${error}`;
  const idsOf = (wanted: Verdict["status"]): string[] =>
    requirements.filter(({ status }) => status === wanted).map(({ id }) => id);
  const others = (["missing", "unknown"] as const).flatMap((status) =>
    idsOf(status).length > 0 ? `${status}: ${idsOf(status).join(", ")}` : [],
  );
  return [`${idsOf("met").length} of ${requirements.length} met`, ...others].join("; ");
}
