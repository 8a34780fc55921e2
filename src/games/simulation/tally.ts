/** How one game ended. */
export interface Result {
  /** How many moves it had. */
  readonly length: number;
  /** The indexes of the seats that won. */
  readonly seats: readonly number[];
  /** The indexes of the bots that sat there. */
  readonly entrants: readonly number[];
}

/** What is left of a tally when it is sent to another thread. */
export type Counts = Pick<Tally, "games" | "sharedWins" | "seatWins" | "botWins" | "lengths">;

/** The results of many games. It holds only whole numbers, so the order of counting cannot matter. */
export class Tally {
  /** How many games were counted. */
  games = 0;
  /** How many of them had several winners. Each of those has a win. */
  sharedWins = 0;
  /** The wins of each seat. */
  readonly seatWins: number[];
  /** The wins of each bot, wherever it sat. */
  readonly botWins: number[];
  /** How many games had each length. */
  readonly lengths = new Map<number, number>();

  constructor(players: number) {
    this.seatWins = Array<number>(players).fill(0);
    this.botWins = Array<number>(players).fill(0);
  }

  /** The mean number of moves in a game. */
  get meanLength(): number {
    let moves = 0;
    for (const [length, games] of this.lengths) moves += length * games;
    return moves / this.games;
  }

  /** The length that a share of the games, from 0 to 1, did not exceed. */
  lengthAt(share: number): number {
    let counted = 0;
    for (const [length, games] of [...this.lengths].sort(([a], [b]) => a - b)) {
      counted += games;
      if (counted >= share * this.games) return length;
    }
    return NaN;
  }

  /** Counts one game. */
  count({ length, seats, entrants }: Result): void {
    this.games++;
    if (seats.length > 1) this.sharedWins++;
    for (const seat of seats) increase(this.seatWins, seat, 1);
    for (const entrant of entrants) increase(this.botWins, entrant, 1);
    this.countLength(length, 1);
  }

  /** Counts all the games of another tally. */
  add(other: Counts): void {
    this.games += other.games;
    this.sharedWins += other.sharedWins;
    other.seatWins.forEach((wins, seat) => increase(this.seatWins, seat, wins));
    other.botWins.forEach((wins, entrant) => increase(this.botWins, entrant, wins));
    for (const [length, games] of other.lengths) this.countLength(length, games);
  }

  private countLength(length: number, games: number): void {
    this.lengths.set(length, (this.lengths.get(length) ?? 0) + games);
  }
}

function increase(counts: number[], index: number, amount: number): void {
  counts[index] = (counts[index] ?? 0) + amount;
}
