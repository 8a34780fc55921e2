import { signal } from "@preact/signals-core";
import * as v from "valibot";
import { conform } from "../../../input/schema.js";
import { Store } from "../../../ui/storage/store.js";
import { attemptAt, readWork, withAttempt, writeWork } from "../work.js";
import { WORK_FORMAT, type Attempt, type Work } from "../work.js";

/** The reader's work, shared by all exercises and tabs. */
export const ownWork = new Store<Work>({
  name: "exercises",
  version: WORK_FORMAT,
  description: "your answers to the exercises",
  initial: [],
  read: readWork,
  write: writeWork,
});

/** The name that the reader's exports carry. */
export const ownName = new Store<string>({
  name: "student-name",
  version: 1,
  description: "your name",
  initial: "",
  read: (data) => conform(v.string("must be text in quotes"), data),
});

/** The work that exercises show and change: the reader's own, or a file that is being previewed. */
export class Workbook {
  /** @param author Whose work it is, if it is not the reader's. */
  constructor(
    private readonly store: Pick<Store<Work>, "value" | "update">,
    readonly author?: string,
  ) {}

  /** What has been done in one exercise. */
  attempt(id: string): Attempt {
    return attemptAt(this.store.value, id);
  }

  /** Changes what is kept about one exercise. */
  change(id: string, change: (attempt: Attempt) => Attempt): void {
    this.store.update((work) => withAttempt(work, change(attemptAt(work, id))));
  }
}

/** The workbook on show. Each new one gets new editors, which know nothing of the one before. */
export const openWorkbook = signal(new Workbook(ownWork));
