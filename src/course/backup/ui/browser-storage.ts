// All of the reader's work at once, whichever page's store it belongs to.
import { InputError } from "../../../input/input-error.js";
import { conform } from "../../../input/schema.js";
import { notify } from "../../../ui/notice.js";
import { SetAside } from "../../../ui/storage/set-aside.js";
import { KEY_PREFIX, planRestore, STORED, type Stored } from "../backup.js";

const FULL = "this browser's storage is full or blocked";

/** What had to make way for a backup. Bringing it back is one more restoring. */
export const displacedWork: SetAside<Stored> = new SetAside<Stored>({
  name: "restoring",
  read: (data) => conform(STORED, data),
  restore(work) {
    try {
      restore(work, "the work that you brought back");
      notify("That work is back.", { briefly: true });
    } catch (error) {
      displacedWork.add("What could not be brought back", work);
      notify(`That work could not be brought back: ${(error as Error).message}.`);
    }
  },
});

/** All that this browser keeps for the site. */
export function storedWork(): Stored {
  const entries = Object.entries<string>(localStorage);
  return Object.fromEntries(entries.filter(([key]) => key.startsWith(KEY_PREFIX)).sort());
}

/** Joins a backup to the stored work, whole or not at all. Tells whether anything was set aside. */
export function restore(backup: Stored, name: string): boolean {
  const { displaced } = planRestore(storedWork(), backup);
  const hasDisplaced = Object.keys(displaced).length > 0;
  if (hasDisplaced) displacedWork.add(`What you had before ${name}`, displaced);
  if (hasDisplaced && !displacedWork.isSaved) throw new InputError(FULL);
  // The list of displaced work is in the storage too, and has just changed.
  const present = storedWork();
  const { changes } = planRestore(present, backup);
  try {
    for (const [key, text] of Object.entries(changes)) localStorage.setItem(key, text);
  } catch {
    const keys = Object.keys(changes);
    for (const key of keys) localStorage.removeItem(key);
    for (const key of keys.filter((each) => each in present))
      localStorage.setItem(key, present[key] as string);
    throw new InputError(FULL);
  }
  // The browser tells the stores of all tabs but this one.
  for (const key of Object.keys(changes)) dispatchEvent(new StorageEvent("storage", { key }));
  return hasDisplaced;
}
