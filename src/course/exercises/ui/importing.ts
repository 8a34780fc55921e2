// The three things that can be done with an exported file: merging, replacing, and previewing.
import { signal } from "@preact/signals-core";
import { counted } from "../../../moldable/label.js";
import { attempt } from "../../../moldable/reflect.js";
import { SetAside, type Entry } from "../../../ui/storage/set-aside.js";
import { offerUndo } from "../../../ui/storage/set-aside-list.js";
import { EXERCISES } from "../catalogue.js";
import { displaced, merged, readExport, writeWork, type Export, type Work } from "../work.js";
import { openWorkbook, ownName, ownWork, Workbook } from "./workbook.js";

/** An export, and the name of its file. */
export interface ImportedFile extends Export {
  readonly file: string;
}

/** In `sessionStorage`, so that it lasts over a reload and no other tab sees it. */
const PREVIEW_KEY = "boardglass:exercises-apart:v1";

const NAMES = new Intl.Collator("en", { sensitivity: "base" });

/** The file that is being previewed, as it was chosen. */
export const previewed = signal<ImportedFile | undefined>(undefined);

/** The work as it was before a file replaced it or was merged into it, in the format of an export. */
export const replacedWork: SetAside<object> = new SetAside({
  name: "exercises",
  read: (data) => {
    const { work, name } = readExport(data);
    return writeWork(work, name);
  },
  restore: (data) => {
    setOwnWorkAside();
    makeOwn(readExport(data));
  },
});

/** Joins a file to the reader's work, and tells what happened. */
export function merge({ file, name = "", work: incoming }: ImportedFile): string {
  const titles = displaced(ownWork.value, incoming).map(
    (id) => `“${EXERCISES.find((each) => each.id === id)?.title ?? id}”`,
  );
  const entry = setOwnWorkAside();
  if (entry) offerUndo(`${file} is merged into your work.`, replacedWork, entry);
  ownWork.update((work) => merged(work, incoming));
  ownName.update((own) => (own.trim() ? own : name));
  showOwnWork();
  const done = `Imported work on ${counted(incoming.length, "exercise")} from ${file}.`;
  if (titles.length === 0) return done;
  const list = new Intl.ListFormat("en-GB").format(titles);
  return `${done} You had other code in ${list}. It is kept there, under “Your earlier code”.`;
}

/** Merges a file unless it may be somebody else's, as two people's work is hard to part again. */
export function mergeIfOwn(imported: ImportedFile): string {
  const [own, theirs] = [ownName.value.trim(), imported.name];
  const isBegun = ownWork.value.some(({ code, solved }) => code || solved);
  const isOwn = NAMES.compare(own, theirs ?? "") === 0 || (!isBegun && !(own && theirs));
  if (isOwn) return merge(imported);
  preview(imported);
  const by = (name?: string): string => (name ? `is by ${name}` : "has no name");
  return `${imported.file} was not merged, as it ${by(theirs)} and your work ${by(own)}.`;
}

/** Puts a file in the place of the reader's work, which is set aside. Tells what happened. */
export function replace(imported: ImportedFile): string {
  const { file, work } = imported;
  const entry = setOwnWorkAside();
  makeOwn(imported);
  if (entry) offerUndo(`${file} has replaced your work.`, replacedWork, entry);
  return `Imported work on ${counted(work.length, "exercise")} from ${file}, in place of yours.`;
}

/** Shows a copy of a file in the exercises. Its claims to have solved them are not taken over. */
export function preview(imported: ImportedFile): string {
  const { file, name, work } = imported;
  const copy = signal<Work>(work.map((each) => ({ ...each, solved: false })));
  const store = {
    get value(): Work {
      return copy.value;
    },
    update: (change: (work: Work) => Work): void => void (copy.value = change(copy.peek())),
  };
  show(new Workbook(store, name ?? file), imported);
  return "";
}

/** Ends the preview. */
export function showOwnWork(): void {
  show(new Workbook(ownWork));
}

/** Opens the file again that this tab was previewing before a reload. */
export function resumePreview(): void {
  const kept = attempt(() => {
    const { file, data } = JSON.parse(sessionStorage.getItem(PREVIEW_KEY) ?? "");
    return { file: String(file), ...readExport(data) };
  }, undefined);
  if (kept) preview(kept);
}

function show(workbook: Workbook, imported?: ImportedFile): void {
  attempt(() => {
    sessionStorage.removeItem(PREVIEW_KEY);
    if (!imported) return;
    const { file, name, work } = imported;
    sessionStorage.setItem(PREVIEW_KEY, JSON.stringify({ file, data: writeWork(work, name) }));
  }, undefined);
  previewed.value = imported;
  openWorkbook.value = workbook;
}

function makeOwn({ name = "", work }: Export): void {
  ownWork.update(() => work);
  ownName.update(() => name);
  showOwnWork();
}

function setOwnWorkAside(): Entry<object> | undefined {
  const [work, name] = [ownWork.value, ownName.value.trim()];
  if (work.length === 0 && !name) return undefined;
  const label = `${name || "Without a name"}, ${counted(work.length, "exercise")}`;
  return replacedWork.add(label, writeWork(work, name));
}
