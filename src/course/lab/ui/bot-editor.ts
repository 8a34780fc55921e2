import { effect, signal } from "@preact/signals-core";
import { html, render } from "lit-html";
import { GAMES } from "../../../games/catalogue.js";
import type { AnyGameDefinition } from "../../../games/definition.js";
import { labOf } from "../definition.js";
import { counted } from "../../../moldable/label.js";
import type { Editor } from "../../../ui/editor/editor.js";
import { whenNear } from "../../../ui/lazy-loading.js";
import { offerUndo, setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
import { SetAside } from "../../../ui/storage/set-aside.js";
import { Store } from "../../../ui/storage/store.js";
import type { Experiment } from "./experiment.js";

/** An editor for the reader's bot. Each game has its own, so that undoing cannot mix their code. */
export function botEditor(experiment: Experiment): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "lab-bot" });
  for (const definition of GAMES) editWhileChosen(definition, experiment, element);
  return element;
}

function editWhileChosen(
  definition: AnyGameDefinition,
  experiment: Experiment,
  element: HTMLElement,
): void {
  const { name, title } = definition;
  const { starterBot } = labOf(definition);
  const store = new Store({
    name: `bot:${name}`,
    version: 1,
    description: `your ${title} bot`,
    initial: starterBot,
    read: readCode,
  });
  const earlier = new SetAside<string>({ name: `bot:${name}`, read: readCode, restore: replace });
  const loaded = signal<Editor | undefined>(undefined);

  const save = (code: string): void => {
    if (code !== store.value) store.update(() => code);
  };
  function replace(code: string): void {
    store.update((present) => {
      if (present === code || present === starterBot || present.trim() === "") return code;
      const label = `Your bot of ${counted(present.trim().split("\n").length, "line")}`;
      offerUndo("The bot that you had is set aside.", earlier, earlier.add(label, present));
      return code;
    });
  }

  whenNear(element, async () => {
    const { Editor } = await import("../../../ui/editor/editor.js");
    const onRun = (): void => void experiment.start();
    loaded.value = new Editor({
      code: store.value,
      label: `Your ${title} bot`,
      wraps: true,
      onChange: save,
      onRun,
    });
  });
  effect(() => {
    const [plan, code, editor] = [experiment.plan.value, store.value, loaded.value];
    if (plan.game !== name) return;
    if (plan.code !== code) experiment.change({ code });
    if (editor && editor.code !== code) editor.code = code;
    render(
      editor
        ? html`${editor.element}<button @click=${() => replace(starterBot)}>
              Reset to the starter bot</button
            >${setAsideTemplate("Your earlier bots", earlier)}`
        : html`<pre tabindex="0" .textContent=${code}></pre>`,
      element,
    );
  });
}

function readCode(data: unknown): string {
  if (typeof data !== "string") throw new Error("it is not text");
  return data;
}
