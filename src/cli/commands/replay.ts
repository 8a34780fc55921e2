import type { Command } from "commander";
import { openRecord } from "../../games/catalogue.js";
import { within } from "../../input/input-error.js";
import { readText } from "../../node/files.js";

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
  const { definition, game } = within(file, () => openRecord(text));
  console.log(
    json ? JSON.stringify(definition.summaryOf(game)) : `${definition.render(game)}${game.status}`,
  );
}
