import { html, render } from "lit-html";
import { Editor } from "../../../ui/editor/editor.js";
import { completeOn } from "./completion.js";
import { draftOf } from "./draft.js";
import type { ToolContext } from "./drawer.js";

const STARTER = "self";

/** An editor in which `self` is the pane's object. What the code yields opens in the next pane. */
export function openPlayground(container: HTMLElement, latest: () => ToolContext): void {
  const draft = draftOf(container, "playground", latest().pane.className);
  const editor = new Editor({
    code: draft.code ?? STARTER,
    label: "Playground",
    wraps: true,
    onChange(code) {
      draft.save(code === STARTER ? undefined : code);
      draw();
    },
    onRun: run,
    completions: completeOn(latest),
  });
  draft.follow(container, (code) => code !== editor.code && (editor.code = code));
  draw();
  editor.view.dispatch({ selection: { anchor: editor.code.length } });
  editor.view.focus();

  function draw(news?: string): void {
    const hint = html`<code>self</code> is this object. Type a dot for its members.`;
    const template = html`${editor.element}
      <div class="bg-buttons">
        <button class="bg-button bg-main" title="Ctrl-Enter" @click=${run}>Run</button>
        <span class="bg-note" aria-live="polite">${news ?? hint}</span>
      </div>`;
    render(template, container);
  }

  async function run(): Promise<void> {
    const question = { ask: "code", text: editor.code } as const;
    await latest().callbacks.open(question);
    const { callbacks } = latest();
    if (callbacks.isOpen(question)) return draw();
    // What an earlier run has opened would pass for the result of this one.
    callbacks.closeRest();
    draw("It ran. Its result is undefined, so no pane opens.");
  }
}
