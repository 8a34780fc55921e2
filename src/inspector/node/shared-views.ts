// The views that a group keeps in a file of its project. Nothing here runs them: a page shows their
// code, and a view that the user agrees to becomes one of the user's own.
import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { InputError, within } from "../../input/input-error.js";
import { parseJson } from "../../input/json.js";
import { conform } from "../../input/schema.js";
import type { CustomView } from "../../moldable/presenting/presentation.js";
import { isFolder, readText, writeWhole } from "../../node/files.js";
import { readBody } from "../../node/local-server.js";
import { projectFolderOf } from "../../node/project-folder.js";
import { CUSTOM_VIEW } from "../custom-views/custom-view-format.js";
import { haveSameTab } from "../custom-views/custom-views.js";

/** The code is a list of lines, so that git can compare and merge it. */
const FORMAT = v.object({
  format: v.literal(1),
  views: v.array(v.object({ ...CUSTOM_VIEW.entries, code: v.array(v.string()) })),
});

export class SharedViews {
  readonly file: string;

  /** @param path The file or folder that the command was given. */
  constructor(path: string) {
    const project = projectFolderOf(path);
    const folder = isFolder(project) ? project : dirname(project);
    this.file = join(folder, "boardglass-views.json");
  }

  read(): CustomView[] {
    if (!existsSync(this.file)) return [];
    const text = readText(this.file);
    const { views } = within(this.file, () => conform(FORMAT, parseJson(text)));
    return views.map((view) => ({ ...view, code: view.code.join("\n") }));
  }

  /** Writes a view in place of the one of its tab. A file that cannot be read is left alone. */
  save(view: CustomView): void {
    const before = this.read();
    const index = before.findIndex((other) => haveSameTab(view, other));
    const views = (index < 0 ? [...before, view] : before.with(index, view)).map((each) => ({
      ...each,
      code: each.code.split("\n"),
    }));
    writeWhole(this.file, `${JSON.stringify({ format: 1, views }, null, 2)}\n`);
  }

  /** Answers `/shared-views` with the file's views, after saving the one that is posted. */
  serve(site: RequestListener): RequestListener {
    return async (request, response) => {
      if (request.url !== "/shared-views") return site(request, response);
      response.setHeader("cache-control", "no-store");
      try {
        const body = await readBody(request);
        if (request.method === "POST") this.save(conform(CUSTOM_VIEW, parseJson(body)));
        response.end(JSON.stringify({ file: this.file, views: this.read() }));
      } catch (error) {
        response.writeHead(error instanceof InputError ? 422 : 500).end((error as Error).message);
      }
    };
  }
}
