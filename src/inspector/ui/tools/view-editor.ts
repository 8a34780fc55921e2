import { html, render, type TemplateResult } from "lit-html";
import type { CustomView } from "../../../moldable/presenting/presentation.js";
import { copyText } from "../../../ui/download.js";
import { Editor } from "../../../ui/editor/editor.js";
import { notify } from "../../../ui/notice.js";
import { setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
import type { SavingSource, SourceChange } from "../../saving-source.js";
import { asMethod } from "../../custom-views/view-writer.js";
import { completeOn } from "./completion.js";
import type { ToolContext } from "./drawer.js";
import { earlierViews, isTabTaken, replaceCustomView } from "./custom-view-store.js";
import { draftOf } from "./draft.js";
import { canShareViews, shareView } from "./shared-views.js";
import { sourceChangeTemplate } from "./source-change.js";

/**
 * An editor for the source of the pane's view, or for a new view of its class. Returns what to call
 * when the pane has been drawn again.
 */
export async function openViewEditor(
  container: HTMLElement,
  latest: () => ToolContext,
): Promise<() => void> {
  const { column, pane } = latest();
  const isEdit = column.drawer === "source";
  const draft = draftOf(
    container,
    ...(isEdit ? ["view", pane.className, pane.view] : ["new view", pane.className]),
  );
  let [applied, greeting] = await startOf(latest());
  if (draft.code !== undefined) greeting = "You have not applied this yet.";
  if (column.draft !== undefined)
    greeting = "This view came with the link. It runs if you apply it.";
  let shown = column.draft ?? draft.code ?? applied;
  let status = { message: greeting, isFault: false };
  let proposed: SourceChange | undefined;
  const editor = new Editor({
    code: shown,
    label: "Source of the view",
    wraps: true,
    onChange: keep,
    onRun: apply,
    completions: completeOn(latest),
  });
  draft.follow(container, (code) => code !== editor.code && (editor.code = code));
  draw();
  return followPane;

  function keep(code: string): void {
    const unapplied = code === applied ? undefined : code;
    // Code from a link is shown in place of the reader's draft, and must not be saved over it.
    if (draft.code === shown) draft.save(unapplied);
    else draft.replace(unapplied);
    shown = code;
    draw();
  }

  /** The view also changes in another tab, or when an earlier version is brought back. */
  function followPane(): void {
    const code = isEdit ? latest().pane.customView?.code : undefined;
    const isUntouched = editor.code === applied;
    applied = code ?? applied;
    if (isUntouched && editor.code !== applied) editor.code = applied;
    draw();
  }

  function say(message: string, isFault = false): void {
    status = { message, isFault };
    proposed = undefined;
    draw();
  }

  function draw(): void {
    const write = (): unknown => proposed && save(proposed.fingerprint);
    const cancel = (): void => say("Nothing was written.");
    render(proposed ? sourceChangeTemplate(proposed, write, cancel) : editorTemplate(), container);
  }

  function editorTemplate(): TemplateResult {
    const classNames = [pane.className, pane.customView?.className];
    const earlier = earlierViews().entries.filter(({ work }) =>
      classNames.includes(work.className),
    );
    const saver = html`<button class="bg-button" @click=${() => save()}>Save to file…</button>`;
    const sharer = html`<button class="bg-button" @click=${share}>Save in the project</button>`;
    return html`${editor.element}
      <div class="bg-buttons">
        <button class="bg-button bg-main" title="Ctrl-Enter" @click=${apply}>Apply</button>
        <button class="bg-button" @click=${reset}>Reset</button>
        <button class="bg-button" @click=${copy}>Copy as code</button>
        ${"saveView" in latest().source ? saver : canShareViews() ? sharer : ""}
      </div>
      <p role="status" class=${status.isFault ? "bg-error" : "bg-note"}>${status.message}</p>
      ${setAsideTemplate("Your earlier views", earlierViews(), earlier)}
      ${draft.discardedTemplate()}`;
  }

  /** Gives the view, if it is in force now. */
  async function apply(): Promise<CustomView | undefined> {
    const { source, path, pane, callbacks } = latest();
    const view = await source.defineView(path, editor.code, isEdit ? pane.view : undefined);
    if ("fault" in view) return void say(view.fault, true);
    const old = isEdit && column.draft === undefined ? pane.customView : undefined;
    // A view from a link may bear the title of one of the reader's, which is then set aside.
    if (column.draft === undefined && isTabTaken(view, old)) {
      return void say(
        `You have a view called “${view.title}” already. Give this one another title.`,
        true,
      );
    }
    applied = view.code;
    if (draft.code === applied) draft.save(undefined);
    replaceCustomView(old, view);
    callbacks.change({ view: view.title, drawer: "source", draft: undefined });
    const owner = view.beside === undefined ? view.className : "value of this kind";
    say(`Every ${owner} has this view now.`);
    return view;
  }

  /** Applying opens another editor in this one's place, so the outcome is told in a notice. */
  async function share(): Promise<void> {
    const view = await apply();
    if (!view) return;
    try {
      notify(`“${view.title}” is saved in ${await shareView(view)}.`, { briefly: true });
    } catch (error) {
      notify(`“${view.title}” was not saved in the project. ${(error as Error).message}`);
    }
  }

  async function reset(): Promise<void> {
    const { pane, callbacks } = latest();
    draft.replace(undefined);
    if (isEdit) replaceCustomView(pane.customView, undefined);
    await callbacks.change({ draft: undefined });
    const [original, message] = await startOf(latest());
    editor.code = applied = original;
    say(message);
  }

  /** Asks what saving would change, or has the change with some fingerprint written. */
  async function save(approved?: string): Promise<void> {
    const { source, path, pane, callbacks } = latest();
    const request = { path, code: editor.code, replaces: isEdit ? pane.view : undefined, approved };
    say(approved ? "Writing, and running the program again…" : "Working out the change…");
    try {
      const change = await (source as SavingSource).saveView(request);
      if (approved === undefined && change.hunks.length > 0) {
        proposed = change;
        draw();
        return container.querySelector<HTMLElement>(".bg-change")?.focus();
      }
      if (draft.code === request.code) draft.save(undefined);
      // The file has the view now, and a kept one would hide it.
      replaceCustomView(isEdit ? pane.customView : undefined, undefined);
      replaceCustomView(change.view, undefined);
      await callbacks.change({ view: change.view.title, drawer: undefined, draft: undefined });
      notify(`“${change.view.title}” is saved in ${change.file}.`, { briefly: true });
    } catch (error) {
      say((error as Error).message, true);
    }
  }

  async function copy(): Promise<void> {
    if (await copyText(asMethod(editor.code))) say("Copied, as a method for the class.");
    else
      say("The browser does not allow copying here. Select the code, and copy it by hand.", true);
  }
}

/** The code that is in force, or else a starter, and what the editor says about it. */
async function startOf({ column, pane, source, path }: ToolContext): Promise<[string, string]> {
  if (column.drawer === "new view")
    return [starterBeside(pane.titles), `Every ${pane.className} will have this view.`];
  if (pane.customView)
    return [pane.customView.code, "This is your version. The source file is not changed."];
  const { code, origin } = await source.sourceOf(path, pane.view);
  return [code, origin && `From ${origin}`];
}

/** A small view to begin with, under a title that none of the tabs has. */
function starterBeside(titles: readonly string[]): string {
  let title = "My view";
  for (let number = 2; titles.includes(title); number++) title = `My view ${number}`;
  return `fields("${title}", () => ({
  Label: String(this),
  Fields: Object.keys(this).length,
}))`;
}
