// The cards that a first reading of Ludo's rules might yield, before anyone has sorted them.

const NOUNS =
  "Game Player Token Colour Corner Board Square StartSquare Goal Die Six Turn Move Rule Winner Family";

const TURN = "knows whose turn it is";
const ROLL = "rolls a number from 1 to 6";
const OWNER = "knows whose a token is";
const PROGRESS = "knows how far a token has come";
const OCCUPANT = "knows who stands on a square";
const ORDER = "knows which square comes next";
const ALLOW = "decides whether a move is allowed";
const FINISH = "tells whether a player has finished";

/** Each responsibility, with those that it needs. */
const RESPONSIBILITIES: Record<string, readonly string[]> = {
  [ROLL]: [],
  [OCCUPANT]: [],
  [PROGRESS]: [],
  [OWNER]: [],
  [ORDER]: [],
  [TURN]: [],
  "moves a token": [PROGRESS, ORDER, OCCUPANT],
  "sends a captured token back": [OCCUPANT, PROGRESS],
  [ALLOW]: [PROGRESS, OCCUPANT, OWNER],
  "chooses which token to move": [ALLOW],
  "grants another roll after a six": [ROLL, TURN],
  [FINISH]: [PROGRESS],
  "ends the game": [FINISH],
  "prints the board": [ORDER, OCCUPANT],
};

/** The nouns and responsibilities of Ludo. */
export const LUDO_CARDS = {
  nouns: NOUNS.split(" ").map((name) => ({ name, collaborators: [] })),
  responsibilities: Object.entries(RESPONSIBILITIES).map(([text, needs]) => ({ text, needs })),
};
