import { createHash } from "node:crypto";
import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { signal } from "@preact/signals-core";
import * as v from "valibot";
import { within } from "../../input/input-error.js";
import { parseJson } from "../../input/json.js";
import { conform } from "../../input/schema.js";
import type { CustomView } from "../../moldable/presenting/presentation.js";
import { explained, readText, writeWhole } from "../../node/files.js";
import { CUSTOM_VIEW } from "../custom-views/custom-view-format.js";
import { haveSameTab } from "../custom-views/custom-views.js";

const CUSTOM_VIEWS = v.array(CUSTOM_VIEW);
const FORMAT = v.object({ format: v.literal(1), views: CUSTOM_VIEWS });
const CHANGE = v.object({ dropped: CUSTOM_VIEWS, added: CUSTOM_VIEWS });

/**
 * The views that were applied in a project, but not saved into its source. A browser would keep them
 * for one port only. They are code that runs, so they lie in the user's home, where no download puts any.
 */
export class KeptViews {
  readonly views = signal<readonly CustomView[]>([]);
  /** Why the file cannot be used. Then it is left alone, and views last only as long as the program. */
  readonly fault = signal<string | undefined>(undefined);
  private readonly project: string;
  private readonly file: string;

  /** @param folder Any folder of the project. */
  constructor(folder: string) {
    this.project = projectOf(resolve(folder)) ?? resolve(folder);
    const hash = createHash("sha256").update(this.project).digest("hex").slice(0, 12);
    this.file = join(homedir(), ".boardglass", "views", `${basename(this.project)}-${hash}.json`);
  }

  /** Takes in what other programs of the project have kept meanwhile. */
  load(): void {
    this.withFile(() => {
      if (!existsSync(this.file)) return;
      const text = readText(this.file);
      this.views.value = within(this.file, () => conform(FORMAT, parseJson(text))).views;
    });
  }

  /** Drops some views and adds others, as a page asks. */
  change(request: unknown): readonly CustomView[] {
    const { dropped, added } = conform(CHANGE, request);
    this.load();
    const stays = (view: CustomView): boolean =>
      ![...dropped, ...added].some((other) => haveSameTab(view, other));
    const views = (this.views.value = [...this.views.value.filter(stays), ...added]);
    this.withFile(() => {
      const { file, project } = this;
      explained(`${file}: cannot be written`, () => mkdirSync(dirname(file), { recursive: true }));
      writeWhole(file, `${JSON.stringify({ format: 1, project, views }, null, 2)}\n`);
    });
    return views;
  }

  private withFile(work: () => void): void {
    try {
      if (!this.fault.value) work();
    } catch (error) {
      this.fault.value = `Views that you apply will not outlive this run. ${(error as Error).message}`;
    }
  }
}

/** The nearest folder that has a `package.json`. */
function projectOf(folder: string): string | undefined {
  if (existsSync(join(folder, "package.json"))) return folder;
  return dirname(folder) === folder ? undefined : projectOf(dirname(folder));
}
