import { refereeOf } from "../../src/referee/catalogue.js";
import { ProgramFailure } from "../../src/referee/program.js";
import { Referee } from "../../src/referee/referee.js";
import { reportOf } from "../../src/referee/report.js";
import { ludo } from "../../src/games/ludo/definition.js";
import { tsuro } from "../../src/games/tsuro/definition.js";
import { ownLudo } from "./fixtures/own-ludo.mjs";
import { ownTsuro } from "./fixtures/own-tsuro.mjs";

const knownSituations = new Map();

/** Finding the situations takes longer than playing them, so the tests share what is found. */
function protocolOf(definition, variant, level) {
  const protocol = refereeOf(definition.name).protocol(variant, level);
  const situations = (readings) => {
    const key = JSON.stringify([protocol.title, variant.lap, readings]);
    if (!knownSituations.has(key)) knownSituations.set(key, [...protocol.situations(readings)]);
    return knownSituations.get(key);
  };
  return { ...protocol, situations };
}

/** Referees a program in this process. `start` makes the function that answers its lines. */
export async function refereed(definition, start, options = {}) {
  const { games = 5, seed = 1, skip, level, ...variant } = options;
  const protocol = protocolOf(definition, variant, level ?? "game");
  let answerTo;
  const program = {
    async ask(line, read) {
      try {
        return read((answerTo ??= start())(line).toUpperCase().split(" "));
      } catch (error) {
        throw error.message === "crash" ? new ProgramFailure("crash", "it crashed") : error;
      }
    },
    expectSilence: async () => undefined,
    stop: () => (answerTo = undefined),
  };
  const ruling = await new Referee(protocol, program, { games, seed, skip }).check();
  const report = reportOf(protocol, ruling, { games, seed, skip });
  const records = ruling.differences.map(({ trial }) => trial.lastStep.record?.());
  const broken = report.differences.map(({ rule }) => rule).sort();
  const verdicts = Object.fromEntries(report.rules.map(({ rule, verdict }) => [rule, verdict]));
  return { ...report, broken, verdicts, difference: report.differences[0], record: records[0] };
}

/** `board` is what the program has built, if that is not what the options say. */
export function refereedLudo(quirks, options = {}, board = options) {
  const { rules, players = 4 } = options;
  const seats = players === 2 ? "AC" : "ABCD".slice(0, players);
  const start = () => ownLudo(quirks, { ...board, classic: rules === "classic", seats });
  return refereed(ludo, start, options);
}

export function refereedTsuro(quirks, options = {}) {
  const start = () =>
    ownTsuro(quirks, { official: options.rules === "official", size: options.size });
  return refereed(tsuro, start, { games: 30, ...options });
}
