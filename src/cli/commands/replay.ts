import type { Command } from "commander";
import { fromRecord, summaryOf } from "../../games/ludo/record.js";
import { renderBoard } from "../../games/ludo/text-board.js";
import { within } from "../../input/input-error.js";
import { parseJson } from "../../input/json.js";
import { readText } from "../files.js";

/** `boardglass replay` */
export function define(program: Command): void {
  program
    .command("replay")
    .description("check a game record move by move, and print how the game stands")
    .argument("<file>", "a game record")
    .option("--json", "print the result as JSON")
    .action(replay);
}

function replay(file: string, { json }: { json?: boolean }): void {
  const text = readText(file);
  const game = within(file, () => fromRecord(parseJson(text)));
  console.log(json ? JSON.stringify(summaryOf(game)) : `${renderBoard(game)}${game.status}`);
}
