import { Option, type Command } from "commander";
import { refereeOf } from "../../referee/catalogue.js";
import { refereeCommand } from "../../referee/node/referee-command.js";
import { copyExample, copyTemplate, TEMPLATE_LANGUAGES } from "../../referee/node/templates.js";
import { GENERAL_RULES } from "../../referee/difference.js";
import type { Build } from "../../referee/protocol.js";
import { gameNamed, GAMES } from "../../games/catalogue.js";
import { named } from "../../games/definition.js";
import { fromOptions } from "../../games/node/game-options.js";
import { LARGEST_SEED } from "../../games/random.js";
import { listed } from "../../input/schema.js";
import { say } from "../../node/messages.js";
import { UsageError, wholeNumberOption } from "../../node/usage-error.js";
import { notebookOption, wordList } from "../options.js";

const EXAMPLES = `
Examples:
  boardglass referee ludo --example
  boardglass referee ludo --template java
  boardglass referee ludo --level moves -- java -cp out LudoAdapter
  boardglass referee ludo --ring 52 --skip capture -- java -cp out LudoAdapter
  boardglass referee tsuro -- ./tsuro-adapter

The template explains the lines. The status is 1 when your game differs or gives no answer.`;

interface Options extends Build {
  readonly level: string;
  readonly skip?: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly timeout: number;
  readonly notebook: string;
  readonly template?: keyof typeof TEMPLATE_LANGUAGES;
  readonly example?: boolean;
  readonly json?: boolean;
}

/** `boardglass referee` */
export function define(program: Command): void {
  const games = GAMES.filter(({ name }) => refereeOf(name));
  const presets = games.map(
    ({ name, presets }) => `${name}: ${presets.map((preset) => preset.name).join(", ")}`,
  );
  const levels = games.map(
    ({ name }) => `${name}: ${Object.keys(refereeOf(name)?.levels ?? {}).join(", ")}`,
  );
  const count = wholeNumberOption(1, 999);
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
    .option("--example", "write a small game with a filled-in adapter")
    .option("--level <level>", `how much to check; ${levels.join("; ")}`, "game")
    .option("--skip <rule>", "do not check this rule; repeat it for more", wordList)
    .option("--rules <name>", presets.join("; "))
    .option("--players <n>", "how many play in your game", wholeNumberOption(1, 99))
    .addOption(
      new Option("--size <n>", "the size of your board")
        .argParser(wholeNumberOption(1, 99))
        .conflicts("ring"),
    )
    .option("--ring <n>", "Ludo: the squares of the ring, a multiple of 4", count)
    .option("--lap <n>", "Ludo: one less than the ring, if a token turns in early", count)
    .option("--goal <n>", "Ludo: the squares of a goal", count)
    .option("--tokens <n>", "Ludo: each player's tokens", count)
    .option("--games <n>", "how many seeded games", wholeNumberOption(0, 10_000), 100)
    .option("--seed <n>", "the same seed, the same games", wholeNumberOption(0, LARGEST_SEED), 1)
    .option("--timeout <seconds>", "how long an answer may take", wholeNumberOption(1, 3600), 10)
    .addOption(notebookOption())
    .option("--json", "print the result as JSON")
    .addHelpText("after", EXAMPLES)
    .action(referee);
}

async function referee(name: string, command: string[], options: Options): Promise<void> {
  const { name: game, title } = fromOptions(() => gameNamed(name));
  const referee = refereeOf(game);
  if (!referee) throw new UsageError(`${title} has no referee`);
  const { level, notebook } = options;
  const templates = Object.hasOwn(referee.levels, level) && referee.levels[level];
  if (!templates) {
    const levels = listed(Object.keys(referee.levels));
    throw new UsageError(`${title} has no level "${level}"; leave out --level, or use ${levels}`);
  }
  if (options.example) {
    if (command.length > 0 || options.template) throw new UsageError("--example stands alone");
    const folder = copyExample(game);
    return say(`Wrote the folder ${folder}. The top of its adapter says how to run it.`);
  }
  if (options.template) {
    if (command.length > 0) throw new UsageError("--template takes no command; leave one out");
    const file = copyTemplate(templates, options.template);
    return say(`Wrote ${file}. Fill in the parts marked TODO. Its top says how to run it.`);
  }
  if (!command[0]) {
    throw new UsageError("name the command that starts your adapter after --, or get a --template");
  }
  const { rules, players, size, ring, lap, goal, tokens } = options;
  const build = { rules, players, size, ring, lap, goal, tokens };
  const protocol = fromOptions(() => referee.protocol(build, level));
  const known = Object.keys({ ...protocol.rules, ...GENERAL_RULES }).map((name) => ({ name }));
  const skip = options.skip?.map((rule) => fromOptions(() => named("rule", known, rule).name));
  const page = notebook + referee.page;
  if (!(await refereeCommand({ ...options, game, protocol, command, page, skip })))
    process.exitCode = 1;
}
