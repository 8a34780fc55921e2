// Only following a path, in the lines `clear`, `put ROW COLUMN CARD` and `follow ROW COLUMN PORT`.
// It needs a grid, but no players, no turns and no card that is turned.
import type { Blame, Comparison, Protocol, Step } from "../protocol.js";
import { InputError } from "../../input/input-error.js";
import { counted } from "../../moldable/label.js";
import { randomAt, type Random } from "../../games/random.js";
import { Card } from "../../games/tsuro/card.js";
import { Grid } from "../../games/tsuro/grid.js";
import type { Port } from "../../games/tsuro/port.js";
import type { Rules } from "../../games/tsuro/rules.js";
import { Spot } from "../../games/tsuro/spot.js";
import { contrast, PLACE, standingOf, wordFor, type Standing } from "./answer.js";
import { randomCard } from "./cards-protocol.js";
import { COMMON } from "./rule-texts.js";

const { follow, facing, toTheEnd, rim } = COMMON;
const RULES = { follow, facing, toTheEnd, rim };
const DONE = "OK";
const LINES_IN_A_GAME = 40;

/** The protocol of following paths over a grid. */
export function pathsProtocol(rules: Rules): Protocol {
  const { entries, size } = new Grid(rules);
  return {
    title: `Tsuro, following a path, ${size} by ${size}`,
    rules: RULES,
    unavoidable: ["follow"],
    readings: [],
    beyond: [
      "turning a card, which needs --level cards, and the rules of play, which need --level game",
    ],
    begin: (line) => (line === "clear" ? new PathStep(line, new Grid(rules)) : undefined),
    randomBeginning: () => "clear",
    // One card before each port of the rim.
    situations: () =>
      entries.map((spot, at) => [
        "clear",
        putLine(spot, randomCard(randomAt(1, at))),
        followLine(spot),
      ]),
    simpler: () => [],
  };
}

function putLine({ row, col }: Pick<Spot, "row" | "col">, { code }: Card): string {
  return `put ${row} ${col} ${code}`;
}

function followLine({ row, col, port }: Spot): string {
  return `follow ${row} ${col} ${port}`;
}

class PathStep implements Step {
  readonly isForbidden = false;
  readonly isOver = false;
  readonly answer: string;

  constructor(
    readonly line: string,
    /** The grid after the line. Nothing is ever laid on it. */
    private readonly grid: Grid,
    private readonly count = 1,
    /** For `follow`: each port at which the token comes to a cell, the last one included. */
    private readonly way: readonly Spot[] = [],
  ) {
    this.answer = way.length > 0 ? wordFor(this.end) : DONE;
  }

  get story(): string {
    if (this.way.length === 0) return this.count === 1 ? "an empty grid" : "a card is put down";
    const crossed = `a token crosses ${counted(this.way.length - 1, "card")}`;
    return `${crossed}, and ${this.end ? `waits at ${this.end}` : "is out"}`;
  }

  get rules(): (keyof typeof RULES)[] {
    if (this.way.length === 0) return [];
    const ending = this.end ? "facing" : "rim";
    if (this.way.length === 2) return [ending, "follow"];
    return this.end ? ["toTheEnd", "facing", "follow"] : ["toTheEnd", "rim", "facing", "follow"];
  }

  next(line: string): PathStep | undefined {
    const [verb, row, col, ...rest] = line.split(" ");
    const cell = this.grid.cellAt(Number(row), Number(col));
    // A card goes on an empty cell, and a token starts before a card.
    if (!cell || (verb === "put") === Boolean(cell.card)) return undefined;
    if (this.count >= LINES_IN_A_GAME) return undefined;
    if (verb === "follow") {
      const way = this.wayFrom(new Spot(cell.row, cell.col, Number(rest[0]) as Port));
      return new PathStep(line, this.grid, this.count + 1, way);
    }
    const grid = new Grid(this.grid.rules);
    for (const { row, col, card } of this.grid.cells) if (card) grid.cellAt(row, col)?.lay(card);
    grid.cellAt(cell.row, cell.col)?.lay(Card.parse(rest.join(" ")));
    return new PathStep(line, grid, this.count + 1);
  }

  randomLine(random: Random): string {
    const { entries, emptyCells } = this.grid;
    const start = random.pick(entries);
    const end = this.wayFrom(start).at(-1) as Spot;
    const follows = end !== start && (emptyCells.length === 0 || random.below(2) === 0);
    if (follows) return followLine(start);
    return putLine(this.grid.cellOf(end) ?? random.pick(emptyCells), randomCard(random));
  }

  read(words: readonly string[]): string {
    const answer = words.join(" ");
    if (this.way.length > 0 ? PLACE.test(answer) : answer === DONE) return answer;
    const place = `row,column,port, as in "1,2,7", or - for a token that is out`;
    throw new InputError(`it must be ${this.way.length > 0 ? place : '"ok"'}`);
  }

  blame(answer: string): Blame {
    const [place] = standingFor(answer).places;
    const last = this.way.at(-1) as Spot;
    const stopsAt = this.way.findIndex((spot) => spot.equals(place));
    if (stopsAt === 0) return { suspects: ["follow"] };
    if (stopsAt > 0 && stopsAt < this.way.length - 1) return { suspects: ["toTheEnd"] };
    const isNear =
      last.across().equals(place) || (place?.row === last.row && place.col === last.col);
    if (isNear) return { suspects: [this.end ? "facing" : "rim", ...this.rules] };
    return { suspects: this.way.length > 2 ? this.rules : ["follow", ...this.rules] };
  }

  compare(answer: string): Comparison {
    const [right, theirs] = [standingFor(this.answer), standingFor(answer)];
    return contrast(this.grid, this.way[0] as Spot, right, theirs);
  }

  /** Where the token waits, unless it is out. */
  private get end(): Spot | undefined {
    const last = this.way.at(-1);
    return last && this.grid.cellOf(last) ? last : undefined;
  }

  private wayFrom(spot: Spot): Spot[] {
    const card = this.grid.cellOf(spot)?.card;
    if (!card) return [spot];
    return [spot, ...this.wayFrom(new Spot(spot.row, spot.col, card.exitFor(spot.port)).across())];
  }
}

/** An answer as that of a game in which A alone stands anywhere. */
function standingFor(answer: string): Standing {
  return standingOf(`A ${answer}`);
}
