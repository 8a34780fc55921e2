import type { Files, Program } from "../../debugger/program.js";
import { notify } from "../notice.js";
import { Stored } from "../storage.js";
import { Debugger } from "./debugger.js";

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
  if (move.advance?.captures) console.log(move);
}
console.log(game.status);
`;

const FIRST_CAPTURE = {
  file: ENTRY,
  line: STARTER.split("\n").indexOf("  game.play(move);") + 1,
  condition: "move.advance?.captures",
};

const stored = new Stored({
  name: "debugger-code",
  version: 1,
  description: "your code",
  read(data) {
    if (typeof data !== "string") throw new Error("it is not text");
    return data;
  },
});

/** The debugger on the reader's own code: the files that `boardglass debug` serves, or an editor. */
export function ownCodeDebugger(library: Files): HTMLElement {
  return new URLSearchParams(location.search).has("served")
    ? onServedFiles(library)
    : onEditor(library);
}

function onEditor(library: Files): HTMLElement {
  const tool = new Debugger({ onEdit: (files) => stored.save(files[ENTRY]) });
  // An emptied editor brings the starter back.
  const saved = stored.load();
  const code = saved?.trim() ? saved : STARTER;
  if (code === STARTER) tool.pilot.setBreakpoints([FIRST_CAPTURE]);
  if (/\b(const|let) game\b/.test(code)) tool.pilot.setWatches(["game"]);
  void tool.load({ files: { ...library, [ENTRY]: code }, entry: ENTRY });
  return tool.element;
}

function onServedFiles(library: Files): HTMLElement {
  const rerun = async (): Promise<void> => {
    try {
      const response = await fetch("../program.json");
      const { files, entry, complaint }: Program & { complaint?: string } = await response.json();
      if (complaint) notify(complaint);
      else await tool.load({ files: { ...library, ...files }, entry });
    } catch {
      notify("Your files could not be read. Is `boardglass debug` still running?");
    }
  };
  const tool = new Debugger({ isEditable: () => false, rerun });
  void rerun();
  return tool.element;
}
