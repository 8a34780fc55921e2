// The debugger on the code in its own editor, which the browser keeps.
import { effect, untracked } from "@preact/signals-core";
import { html, render } from "lit-html";
import * as v from "valibot";
import { conform, objectOf } from "../../input/schema.js";
import { offerUndo, setAsideTemplate } from "../../ui/storage/set-aside-list.js";
import { SetAside } from "../../ui/storage/set-aside.js";
import { Store } from "../../ui/storage/store.js";
import type { Files, Program } from "../program.js";
import { Debugger } from "./debugger.js";
import { labelOfCode, wouldLose } from "./replaced-code.js";

const ENTRY = "main.ts";

const STARTER = `import { moveOf, randomBot } from "boardglass/games/bot.js";
import { Game } from "boardglass/games/ludo/game.js";
import { course } from "boardglass/games/ludo/rules.js";

// Change anything, then press Ctrl+Enter.
const game = new Game(course(), 11);
const bot = randomBot();

while (!game.isOver) {
  const move = moveOf(bot, game);
  game.play(move);
  if (move.advance?.captures) console.log(move.toString());
}
console.log(game.status);
`;

const STARTER_BREAKPOINT = {
  file: ENTRY,
  line: STARTER.split("\n").indexOf("  game.play(move);") + 1,
  condition: "move.advance?.captures",
};

const codeStore = new Store({
  name: "debugger-code",
  version: 1,
  description: "your code",
  initial: { code: "", hasRun: true },
  read: (data) => conform(objectOf({ code: v.string(), hasRun: v.boolean() }), data),
});

const earlierCode: SetAside<string> = new SetAside({
  name: "debugger-code",
  read: (data) => conform(v.string(), data),
  restore: (code) =>
    codeStore.update((newest) => {
      if (newest.code.trim()) earlierCode.add(labelOfCode(newest.code), newest.code);
      return { code, hasRun: false };
    }),
});

/** The debugger, and below it the earlier versions of its code. */
export function editorDebugger(library: Files): HTMLElement {
  const programOf = (code: string): Program => ({
    files: { ...library, [ENTRY]: code },
    entry: ENTRY,
  });
  const saved = codeStore.value;
  /** The stored code as this tab last saw it, and whether it was typed here. */
  let known = { code: saved.code, isOurs: false };
  const tool = new Debugger({
    name: () => "editor",
    onEdit(files) {
      const [shown, code] = [known.code, files[ENTRY] ?? ""];
      known = { code, isOurs: true };
      codeStore.update(({ code: stored }) => {
        if (wouldLose(stored, shown, code)) earlierCode.add(labelOfCode(stored), stored);
        return { code, hasRun: false };
      });
    },
    onRun: (files) =>
      codeStore.update((newest) =>
        newest.code === files[ENTRY] ? { ...newest, hasRun: true } : newest,
      ),
  });
  // An emptied editor brings the starter back.
  const { code, hasRun } = saved.code.trim() ? saved : { code: STARTER, hasRun: true };
  tool.offer(programOf(code), { breakpoints: code === STARTER ? [STARTER_BREAKPOINT] : [] });
  // Code that has used up the tab's memory must not do so again at every reload.
  if (hasRun) tool.runAgain();

  // What is typed in another tab appears here, and what was typed here is set aside.
  const follow = (code: string): void => {
    const { code: ours, isOurs } = known;
    const isKept = earlierCode.entries.some(({ work }) => work === ours);
    known = { code, isOurs: false };
    if (isOurs && ours.trim() && !isKept) {
      const entry = earlierCode.add(labelOfCode(ours), ours);
      offerUndo("Another tab has changed the code that you typed here.", earlierCode, entry);
    }
    tool.offer(programOf(code));
  };
  effect(() => {
    const { code } = codeStore.value;
    if (code !== known.code) untracked(() => follow(code));
  });
  const element = document.createElement("div");
  effect(() => {
    const earlier = setAsideTemplate("Earlier versions of your code", earlierCode);
    render(html`${tool.element}${earlier}`, element);
  });
  return element;
}
