// What the results say, as rows for a chart and as a sentence for its caption.
import { range } from "../../games/definition.js";
import { winRate, type WinRate } from "../../games/simulation/win-rate.js";
import { counted } from "../../moldable/label.js";
import type { MapCell } from "./definition.js";
import { emptyGameOf, entrantsOf } from "./plan.js";
import type { Fact, Results } from "./results.js";

const MAX_BARS = 36;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 50, 100];

/** One mark of a chart: what it says, and which games lie behind it. */
export interface ChartDatum {
  readonly label: string;
  readonly facts: readonly Fact[];
}

/** How often a bot or a seat has won. */
export interface Standing extends ChartDatum, WinRate {
  readonly name: string;
}

/** The games whose length is at least `from`, and below `to`. */
export interface Bar extends ChartDatum {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

/** A place with its share, from 0 to 1, of all losses. */
export interface Heat extends ChartDatum, MapCell {
  readonly share: number;
}

/** A share from 0 to 1, such as "25.8". */
export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

/** The win rates of the bots, wherever they sat, or of the seats, whoever sat there. */
export function standingsOf({ plan, tally }: Results, of: "bot" | "seat"): Standing[] {
  const names = of === "bot" ? entrantsOf(plan) : emptyGameOf(plan).names.map((it) => `seat ${it}`);
  return names.map((name, index) => {
    const wins = (of === "bot" ? tally.botWins : tally.seatWins)[index] ?? 0;
    const { rate, low, high } = winRate(wins, tally.games);
    const label = `${name} won ${counted(wins, "game")}: ${percent(rate)} %, interval ${percent(low)} to ${percent(high)}`;
    return { name, rate, low, high, label, facts: [`${of} ${index} wins`] };
  });
}

/** The win rates of the bots, the best first. */
export function rankingOf(results: Results): Standing[] {
  return standingsOf(results, "bot").sort((a, b) => b.rate - a.rate);
}

/** Whether the best bot has been told apart from the next. */
export function verdictOnBots(results: Results): string {
  const [best, next] = rankingOf(results) as [Standing, Standing];
  const verdict =
    best.low > next.high
      ? `${best.name} leads, and its interval is clear of all others`
      : `it is too close to call between ${best.name} and ${next.name}: their intervals overlap`;
  return `After ${counted(results.tally.games, "game")}, ${verdict}.${noteOnSharedWins(results)}`;
}

/** Whether the first seat has been told apart from the last. */
export function verdictOnSeats(results: Results): string {
  const standings = standingsOf(results, "seat");
  const [first, last] = [standings[0], standings.at(-1)] as [Standing, Standing];
  const rates = `${first.name} has won ${percent(first.rate)} % and ${last.name} ${percent(last.rate)} %`;
  const verdict =
    first.low > last.high
      ? "The first seat is the better one."
      : first.high < last.low
        ? "The first seat is the worse one."
        : "Their intervals overlap, so these games do not settle it.";
  return `After ${counted(results.tally.games, "game")}, ${rates}. ${verdict}${noteOnSharedWins(results)}`;
}

/** The lengths of the games, gathered into bars of a round width. */
export function barsOf({ lab, tally }: Results): Bar[] {
  const [least, most] = [tally.lengthAt(0), tally.lengthAt(1)];
  const width = BAR_WIDTHS.find((each) => (most - least) / each < MAX_BARS) ?? 1000;
  return range(least - (least % width), most - (most % width), width).map((from) => {
    const lengths = range(from, from + width - 1);
    const games = lengths.reduce((sum, length) => sum + (tally.lengths.get(length) ?? 0), 0);
    const span = width === 1 ? from : `${from} to ${from + width - 1}`;
    const label = `${counted(games, "game")} of ${span} ${lab.lengthUnit}`;
    return { from, to: from + width, games, label, facts: lengths.map((it): Fact => `${it} long`) };
  });
}

/** The usual and the extreme lengths. */
export function summaryOfLengths({ lab, tally }: Results): string {
  const [least, median, most] = [0, 0.5, 1].map((share) => tally.lengthAt(share));
  return (
    `The mean is ${tally.meanLength.toFixed(1)} ${lab.lengthUnit}, and the median ${median}. ` +
    `The shortest game took ${least}, and the longest ${most}.`
  );
}

/** Every place of the board, with the losses there. */
export function heatOf(results: Results): Heat[] {
  const { heatMap } = results.lab;
  if (!heatMap) return [];
  const total = totalLosses(results);
  return heatMap.placesOf(emptyGameOf(results.plan)).map((place) => {
    const count = results.losses.get(place.name) ?? 0;
    const label = `${counted(count, heatMap.loss)} on ${place.name}`;
    return { ...place, share: total && count / total, label, facts: [`loss on ${place.name}`] };
  });
}

/** How many losses there were, and where most of them happened. */
export function summaryOfLosses(results: Results): string {
  const loss = results.lab.heatMap?.loss;
  if (!loss) return "This game has no map of dangerous places.";
  const total = totalLosses(results);
  if (total === 0) return `There has been no ${loss}.`;
  const { name, share, startOf } = heatOf(results).reduce((a, b) => (b.share > a.share ? b : a));
  return (
    `Each number is a percentage of all ${counted(total, loss)}, of which a game has ` +
    `${(total / results.tally.games).toFixed(1)} on average. The hottest place is ${name}` +
    `${startOf ? `, where ${startOf} starts` : ""}, with ${percent(share)} %.`
  );
}

function noteOnSharedWins({ tally: { sharedWins } }: Results): string {
  const note = ` ${counted(sharedWins, "game")} had several winners, so the rates add up to over 100 %.`;
  return sharedWins > 0 ? note : "";
}

function totalLosses({ losses }: Results): number {
  return [...losses.values()].reduce((sum, count) => sum + count, 0);
}
