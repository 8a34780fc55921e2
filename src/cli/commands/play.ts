import { existsSync, realpathSync } from "node:fs";
import type { Command } from "commander";
import { gameNamed } from "../../games/catalogue.js";
import { defaultTerminal } from "../../games/play/terminal.js";
import type { AnyGame } from "../../games/playable.js";
import { recordText } from "../../games/record.js";
import { say } from "../../node/messages.js";
import { fromOptions, withGameOptions, type GameOptions } from "../../games/node/game-options.js";
import { backUp } from "../../games/node/play/backup.js";
import { begin, resume } from "../../games/node/play/opening.js";
import { SaveFile } from "../../games/node/play/save-file.js";
import { TerminalGame } from "../../games/node/play/terminal-game.js";

interface Options extends GameOptions {
  readonly save?: string;
  readonly resume?: string;
}

/** `boardglass play` */
export function define(program: Command): void {
  const command = program.command("play").description("play a game in the terminal");
  withGameOptions(command, "human or a bot for each seat, with commas (default: you against bots)")
    .option("--save <file>", "write the game to this file after every move")
    .option("--resume <file>", "go on with a saved game")
    .action(play);
}

async function play(name: string, options: Options): Promise<void> {
  const definition = fromOptions(() => gameNamed(name));
  const { save: file, resume: saved } = options;
  const { game, seating } =
    saved === undefined ? begin(definition, options) : resume(definition, saved, options);
  const saveFile = file === undefined ? undefined : new SaveFile(file, say);
  const save = (now: AnyGame): void =>
    saveFile?.write(recordText(seating.addTo(definition.toRecord(now))));

  const copy = file && !isSameFile(file, saved) && backUp(file);
  if (copy) say(`What was in ${file} is now in ${copy}.`);
  save(game);
  if (saved && !file) say(`${saved} stays as it is. To keep your moves, add --save ${saved}.`);

  const players = game.names.map((player) => `${player} ${seating.kindOf(player)}`).join(", ");
  console.log(`${definition.name}, ${game.rules.name} rules, seed ${game.seed}: ${players}\n`);
  const terminal = definition.terminal ?? defaultTerminal((now) => definition.render(now));
  const last = await new TerminalGame(game, seating, terminal, save).run();
  // Another game may have taken the file while this one waited for an answer.
  if (saveFile?.isTaken) save(last);
  if (last.isOver) return;
  const place = quoted(saveFile?.name);
  const command = `boardglass play ${definition.name} --resume ${place} --save ${place}`;
  say(file ? `The game is saved. Go on with: ${command}` : "The game is left unfinished.");
}

function isSameFile(file: string, other: string | undefined): boolean {
  return other !== undefined && existsSync(file) && realpathSync(file) === realpathSync(other);
}

function quoted(file = ""): string {
  return /^[\w./-]+$/.test(file) ? file : `"${file}"`;
}
