// Puts work back into the storage, whichever page's store it belongs to.
import { conform } from "../../../input/schema.js";
import { notify } from "../../../ui/notice.js";
import { DISPLACED, DISPLACED_KEY, withDisplaced } from "../../../ui/storage/displaced.js";
import { partsOfText, textOf } from "../../../ui/storage/rows.js";
import { SetAside } from "../../../ui/storage/set-aside.js";
import { storedWork } from "../../../ui/storage/stored-work.js";
import { planRestore, STORED, type Stored } from "../backup.js";

/** What had to make way for a backup or for another tab. Bringing it back is one more restoring. */
export const displacedWork: SetAside<Stored> = new SetAside<Stored>({
  name: DISPLACED,
  read: (data) => conform(STORED, data),
  restore(work) {
    // Until it is back in its place it stays on the list, as the tab may close.
    const entry = displacedWork.add("What was to be brought back", work);
    restore(work, "the work that you brought back").then(
      () => {
        displacedWork.delete([entry]);
        notify("That work is back.", { briefly: true });
      },
      ({ message }) => notify(`That work could not be brought back. ${message}.`),
    );
  },
});

/** Joins a backup to the stored work, whole or not at all. Tells whether anything was set aside. */
export async function restore(backup: Stored, name: string): Promise<boolean> {
  const present = await storedWork().all();
  const { changes, displaced } = planRestore(present, backup);
  const hasDisplaced = Object.keys(displaced).length > 0;
  const earlier = partsOfText(changes[DISPLACED_KEY] ?? present[DISPLACED_KEY] ?? "[]");
  const list = textOf(withDisplaced(earlier, `What you had before ${name}`, displaced)) as string;
  await storedWork().setAll(hasDisplaced ? { ...changes, [DISPLACED_KEY]: list } : changes);
  return hasDisplaced;
}
