// The list of what had to make way for another version of a whole key. "Back up your work" offers it back.
import { KEY_PREFIX, type Parts, type Texts } from "./rows.js";

/** The name of its `SetAside`. */
export const DISPLACED = "restoring";

/** The key of that list. */
export const DISPLACED_KEY = `${KEY_PREFIX}set-aside:${DISPLACED}:v1`;

/** The list with some work at its top, and with no older entry for the same work. */
export function withDisplaced([, ...entries]: Parts, label: string, work: Texts): Parts {
  const others = entries.filter((entry) => !entry.endsWith(`"work":${JSON.stringify(work)}}`));
  return ["[]", JSON.stringify({ label, time: Date.now(), work }), ...others];
}
