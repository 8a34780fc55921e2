// Stubs for two ways in which our Ludo could grow. Only the class diagram reads them.

/** Joins two players who sit opposite each other. They win together, once both have finished. */
export declare class Team {
  readonly partners: Player[];
  hasWon(): boolean;
}

/** Limits how long a player may think, and tells when a bot should move in their place. */
export declare class TurnClock {
  readonly turn: Turn;
  secondsLeft(): number;
}
