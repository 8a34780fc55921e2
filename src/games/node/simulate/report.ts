import type { Tally } from "../../simulation/tally.js";
import { winRate, type WinRate } from "../../simulation/win-rate.js";
import { counted } from "../../../moldable/label.js";
import type { AnyTournament } from "../../simulation/plan.js";

const MAX_BARS = 12;
const LONGEST_BAR = 40;

/** The result of a simulation, as `--json` prints it. */
export interface SimulationReport {
  readonly game: string;
  readonly rules: string;
  readonly size?: number;
  readonly seed: number;
  readonly games: number;
  readonly rotated: boolean;
  readonly wins: Record<string, number>;
  readonly winRates: Record<string, WinRate>;
  readonly sharedWins: number;
  readonly bots: readonly ({ readonly name: string; readonly wins: number } & WinRate)[];
  readonly meanMoves: number;
  readonly moves: { least: number; median: number; ninetieth: number; most: number };
}

/** What a tally says about a tournament. */
export function reportOf(tournament: AnyTournament, tally: Tally): SimulationReport {
  const { definition, seats, bots, terms } = tournament;
  const { games, sharedWins, seatWins, botWins } = tally;
  const { rules } = tournament.newGame(0);
  const bySeat = <T>(valueOf: (wins: number) => T): Record<string, T> =>
    Object.fromEntries(seatWins.map((wins, index) => [seats[index], valueOf(wins)]));
  return {
    game: definition.name,
    rules: rules.name,
    size: rules.size,
    seed: terms.seed,
    games,
    rotated: Boolean(terms.rotates),
    wins: bySeat((wins) => wins),
    winRates: bySeat((wins) => winRate(wins, games)),
    sharedWins,
    bots: botWins.map((wins, i) => ({ name: bots[i]?.name ?? "", wins, ...winRate(wins, games) })),
    meanMoves: tally.meanLength,
    moves: {
      least: tally.lengthAt(0),
      median: tally.lengthAt(0.5),
      ninetieth: tally.lengthAt(0.9),
      most: tally.lengthAt(1),
    },
  };
}

/** A report for people to read. */
export function reportText(report: SimulationReport, tally: Tally): string {
  const { game, rules, size, seed, games, rotated, bots, moves, sharedWins } = report;
  const seats = Object.entries(report.wins).map(([seat, wins], index): [string, number] => [
    rotated ? seat : `${seat} ${bots[index]?.name}`,
    wins,
  ]);
  const entrants = bots.map(({ name, wins }): [string, number] => [name, wins]);
  const variant = size === undefined ? `${rules} rules` : `${rules} rules, size ${size}`;
  return [
    `${counted(games, "game")} of ${game}: ${variant}, seed ${seed}`,
    ...(rotated ? [winsTable("Bot", entrants, games)] : []),
    winsTable("Seat", seats, games),
    ...(sharedWins > 0
      ? [`${counted(sharedWins, "win was", "wins were")} shared. Each winner counts one.`]
      : []),
    `Moves in a game: mean ${report.meanMoves.toFixed(1)}, median ${moves.median}, from ${moves.least} to ${moves.most}`,
    histogram(tally, moves),
  ].join("\n\n");
}

function winsTable(heading: string, rows: [name: string, wins: number][], games: number): string {
  const percent = (share: number): string => (100 * share).toFixed(1);
  const line = (name: string, wins: string, rate: string, interval: string): string =>
    name.padEnd(14) + wins.padStart(12) + rate.padStart(10) + interval.padStart(18);
  const lines = rows.map(([name, wins]) => {
    const { rate, low, high } = winRate(wins, games);
    const interval = `${percent(low)} to ${percent(high)} %`;
    return line(name, wins.toLocaleString("en"), `${percent(rate)} %`, interval);
  });
  return [line(heading, "Wins", "Rate", "95 % interval"), ...lines].join("\n");
}

function histogram({ lengths }: Tally, { least, most }: SimulationReport["moves"]): string {
  const width = Math.ceil((most - least + 1) / MAX_BARS);
  const bars = Array<number>(Math.floor((most - least) / width) + 1).fill(0);
  for (const [length, games] of lengths) {
    const index = Math.floor((length - least) / width);
    bars[index] = (bars[index] ?? 0) + games;
  }
  const lines = bars.map((games, index) => {
    const from = least + index * width;
    const span = width === 1 ? `${from}` : `${from} to ${from + width - 1}`;
    const bar = "#".repeat(Math.round((LONGEST_BAR * games) / Math.max(...bars)));
    return `${span.padStart(14)} |${bar} ${games.toLocaleString("en")}`;
  });
  return lines.join("\n");
}
