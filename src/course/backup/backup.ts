// One file with all that a browser keeps for a reader, and how it joins what another browser has.
import * as v from "valibot";
import { InputError } from "../../input/input-error.js";
import { conform, isPlainObject, objectOf } from "../../input/schema.js";
import { attempt } from "../../moldable/reflect.js";
import { merged, readWork, writeWork } from "../exercises/work.js";

/** The number of the format that is written. All lower ones must stay readable. */
const BACKUP_FORMAT = 1;

const KEY_PREFIX = "boardglass:";

/** Keys of the browser's storage, each with its text. */
export type Stored = Readonly<Record<string, string>>;

/** The shape of `Stored`. */
export const STORED = v.record(
  v.pipe(v.string(), v.startsWith(KEY_PREFIX, `must begin with "${KEY_PREFIX}"`)),
  v.string("must be text in quotes"),
  "must be an object in { }",
);

const BACKUP = objectOf({
  format: v.literal(BACKUP_FORMAT, `must be ${BACKUP_FORMAT}`),
  storage: STORED,
});

/** Of two versions of one item in a list, only one can stay. These lists have no `id` to tell by. */
const IDENTITIES: Readonly<Record<string, (item: Record<string, unknown>) => unknown>> = {
  "boardglass:views:v1": ({ className, file, title }) => [className, file, title],
  "boardglass:drafts:v1": ({ place }) => place,
  "boardglass:diagrams:v1": (entry) => entry[0],
  "boardglass:debugger-marks:v1": ({ program }) => program,
  "boardglass:sent-cards:v1": ({ name }) => name,
  "boardglass:diagram-drafts:v1": ({ project }) => project,
};

/** The text of a backup's file. */
export function backupText(storage: Stored): string {
  return `${JSON.stringify({ format: BACKUP_FORMAT, storage }, null, 2)}\n`;
}

/** What a backup holds, from its parsed JSON. Anything else is refused with its cause. */
export function readBackup(data: unknown): Stored {
  const { format, storage } = isPlainObject(data) ? data : {};
  if (typeof format === "number" && format > BACKUP_FORMAT) {
    throw new InputError(`it has format ${format}, which needs a newer Boardglass than this one`);
  }
  if (storage === undefined) {
    throw new InputError('it holds no "storage"; choose a file that "Back up my work" saved');
  }
  return conform(BACKUP, data).storage;
}

/** What to write so that a backup joins the present work, and the present work that has to make way. */
export function planRestore(
  present: Stored,
  backup: Stored,
): { changes: Stored; displaced: Stored } {
  const changes: Record<string, string> = {};
  const displaced: Record<string, string> = {};
  for (const [key, theirs] of Object.entries(backup)) {
    const ours = present[key];
    const { text, isLossless } =
      ours === undefined || ours === theirs
        ? { text: theirs, isLossless: true }
        : joined(key, ours, theirs);
    if (text !== ours) changes[key] = text;
    if (!isLossless) displaced[key] = ours as string;
  }
  return { changes, displaced };
}

interface Joined {
  readonly text: string;
  /** Whether all of the present work is still in it. */
  readonly isLossless: boolean;
}

/** Exercises and lists keep the work of both. Anything else, such as a game, is the backup's. */
function joined(key: string, ours: string, theirs: string): Joined {
  const replaced = { text: theirs, isLossless: false };
  return attempt(() => {
    const [present, incoming] = [JSON.parse(ours), JSON.parse(theirs)];
    if (key === "boardglass:exercises:v1") {
      const work = merged(readWork(present), readWork(incoming));
      return { text: JSON.stringify(writeWork(work)), isLossless: true };
    }
    if (!Array.isArray(present) || !Array.isArray(incoming)) return replaced;
    const identityOf = IDENTITIES[key] ?? ((item) => item.id ?? item);
    const items = new Map(
      [...present, ...incoming].map((item) => [JSON.stringify(identityOf(item)), item]),
    );
    const texts = new Set([...items.values()].map((item) => JSON.stringify(item)));
    const isLossless = present.every((item) => texts.has(JSON.stringify(item)));
    return { text: JSON.stringify([...items.values()]), isLossless };
  }, replaced);
}
