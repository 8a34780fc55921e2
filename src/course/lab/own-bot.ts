// The reader's bot runs at full speed, with no probes. Only ending its worker can stop a runaway.
import { Positions } from "../../input/positions.js";
import type { Bot } from "../../games/bot.js";
import type { AnyGame } from "../../games/playable.js";
import { InputError } from "../../input/input-error.js";
import { listed } from "../../input/schema.js";
import { runTypeScript } from "../../input/typescript.js";
import { evaluate, lineOf } from "../../inspector/typed-code/evaluate.js";
import { labelOf } from "../../moldable/label.js";
import type { LabDefinition } from "./definition.js";
import { OWN_BOT } from "./plan.js";

type Score = (move: unknown, game: AnyGame) => unknown;

/** The reader's bot failed in the middle of a game. */
export class BotError extends InputError {
  constructor(
    message: string,
    /** The game in which it was asked, unless the bot has spoilt it. */
    readonly game?: AnyGame,
  ) {
    super(message);
  }
}

/** A bot made of some code that exports `score`. Code that cannot be one is refused with its cause. */
export function ownBot(code: string, lab: LabDefinition<AnyGame>): Bot<AnyGame, unknown> {
  const script = runTypeScript(code, { module: "commonjs" });
  const positions = new Positions(code, script);
  const score = scoreIn(script.code, positions, lab);
  return {
    name: OWN_BOT,
    idea: "plays as you have told it to",
    scores(choices, game) {
      const before = lab.stateOf(game);
      const checkUnchanged = (): void => {
        if (lab.stateOf(game) === before) return;
        throw new BotError(
          "it changed the game; try a move on the copy that move.gameAfter() gives",
        );
      };
      try {
        return choices.map((move) => scoreOf(move, game, score, positions));
      } finally {
        checkUnchanged();
      }
    },
  };
}

function scoreOf(move: unknown, game: AnyGame, score: Score, positions: Positions): number {
  let given: unknown;
  try {
    given = score(move, game);
  } catch (error) {
    throw new BotError(`${describe(error, positions)}, while it scored “${labelOf(move)}”`, game);
  }
  if (typeof given === "number" && !Number.isNaN(given)) return given;
  throw new BotError(
    `score must return a number, but gave ${labelOf(given)} for “${labelOf(move)}”`,
    game,
  );
}

function scoreIn(script: string, positions: Positions, lab: LabDefinition<AnyGame>): Score {
  const exported: { score?: unknown } = {};
  try {
    evaluate(script, { exports: exported, require: (path: string) => moduleAt(path, lab) });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(describe(error, positions));
  }
  if (typeof exported.score === "function") return exported.score as Score;
  throw new InputError("it must have a line that begins: export function score(move, game)");
}

function moduleAt(specifier: string, { modules }: LabDefinition<AnyGame>): object {
  const offered = Object.keys(modules).map((path) => `boardglass/games/${path}.js`);
  const module = Object.values(modules)[offered.indexOf(specifier)];
  if (module) return module;
  const values = offered.length > 0 ? `, and values from ${listed(offered)}` : "";
  throw new InputError(`it imports "${specifier}", but a bot can import only types${values}`);
}

function describe(error: unknown, positions: Positions): string {
  const line = lineOf(error);
  return `${line ? `line ${positions.lineFor(line)}` : "it"} threw ${labelOf(error)}`;
}
