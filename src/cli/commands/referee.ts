import { InvalidArgumentError, Option, type Command } from "commander";
import { refereeOf } from "../../referee/catalogue.js";
import { checkCommand } from "../../referee/node/check-command.js";
import { copyTemplate, TEMPLATE_LANGUAGES } from "../../referee/node/templates.js";
import type { Level } from "../../referee/protocol.js";
import { gameNamed, GAMES } from "../../games/catalogue.js";
import type { Variant } from "../../games/definition.js";
import { fromOptions } from "../../games/node/game-options.js";
import { LARGEST_SEED } from "../../games/random.js";
import { UsageError, wholeNumberOption } from "../../node/usage-error.js";
import { USUAL_PORT } from "../port-option.js";

/** Where `boardglass serve` usually listens. */
const SERVED_NOTEBOOK = `http://127.0.0.1:${USUAL_PORT}/`;

const EXAMPLES = `
Examples:
  boardglass referee ludo --template java
  boardglass referee ludo --level moves -- java -cp out LudoAdapter
  boardglass referee tsuro -- ./tsuro-adapter

The template explains the lines. The status is 1 when your game differs or gives no answer.`;

interface Options extends Variant {
  readonly level: Level;
  readonly games: number;
  readonly seed: number;
  readonly timeout: number;
  readonly notebook: string;
  readonly template?: keyof typeof TEMPLATE_LANGUAGES;
  readonly json?: boolean;
}

/** `boardglass referee` */
export function define(program: Command): void {
  const games = GAMES.filter(({ name }) => refereeOf(name));
  const presets = games.map(
    ({ name, presets }) => `${name}: ${presets.map((preset) => preset.name).join(", ")}`,
  );
  program
    .command("referee")
    .description("check your own game against the rules")
    .usage("<game> [options] -- <command...>")
    .argument("<game>", games.map(({ name }) => name).join(" or "))
    .argument("[command...]", "what starts your adapter")
    .addOption(
      new Option("--template <language>", "write an adapter to fill in").choices(
        Object.keys(TEMPLATE_LANGUAGES),
      ),
    )
    .addOption(
      new Option("--level <level>", "all rules, or only placing and moving")
        .choices(["game", "moves"])
        .default("game"),
    )
    .option("--rules <name>", presets.join("; "))
    .option("--players <n>", "how many play in your game", wholeNumberOption(1, 99))
    .option("--size <n>", "the size of your board", wholeNumberOption(1, 99))
    .option("--games <n>", "how many seeded games", wholeNumberOption(0, 10_000), 100)
    .option("--seed <n>", "the same seed, the same games", wholeNumberOption(0, LARGEST_SEED), 1)
    .option("--timeout <seconds>", "how long an answer may take", wholeNumberOption(1, 3600), 10)
    .option("--notebook <address>", "where links lead", addressOption, SERVED_NOTEBOOK)
    .option("--json", "print the result as JSON")
    .addHelpText("after", EXAMPLES)
    .action(referee);
}

async function referee(name: string, command: string[], options: Options): Promise<void> {
  const { name: game, title } = fromOptions(() => gameNamed(name));
  const referee = refereeOf(game);
  if (!referee) throw new UsageError(`${title} has no referee`);
  if (options.template) {
    if (command.length > 0) throw new UsageError("--template takes no command; leave one out");
    console.log(copyTemplate(game, options.template));
    console.error("Fill in the parts marked TODO. The top of the file says how to run it.");
    return;
  }
  if (!command[0]) {
    throw new UsageError("name the command that starts your adapter after --, or get a --template");
  }
  const { rules, players, size, level, notebook } = options;
  const protocol = fromOptions(() => referee.protocol({ rules, players, size }, level));
  const page = notebook + referee.page;
  if (!(await checkCommand({ ...options, game, protocol, command, page }))) process.exitCode = 1;
}

function addressOption(text: string): string {
  if (/^https?:\/\/[^\s#?]+$/.test(text)) return text.replace(/\/?$/, "/");
  throw new InvalidArgumentError("It must be the address of the notebook's first page.");
}
