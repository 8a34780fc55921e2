// An oracle: `course` Ludo between four random players, as one loop over typed arrays. It has no
// objects, contracts or history. It takes the same gameSeed as a tournament, and so plays the very same
// games: the two must agree on every win.
const [CORNER, RING, LAST, NOBODY] = [-1, 40, 41, -1];
const progress = new Int8Array(8);
const occupant = new Int8Array(RING + 8);
const movable = new Int8Array(2);

const squareOf = (seat, steps) => (steps < RING ? (seat * 10 + steps) % RING : steps + 2 * seat);

/** Plays some games, and returns the wins of each seat and the mean number of rolls. */
export function playFlat(games, seed, { seedAt, randomBelow }) {
  const wins = [0, 0, 0, 0];
  let rolls = 0;
  for (let game = 0; game < games; game++) {
    progress.fill(CORNER);
    occupant.fill(NOBODY);
    const gameSeed = seedAt(seed, game);
    for (let seat = 0, move = 0; ; move++) {
      const roll = 1 + randomBelow(6, gameSeed, move);
      rolls++;
      const first = 2 * seat;
      const waits = progress[first] === CORNER || progress[first + 1] === CORNER;
      const enters = roll === 6 && waits && occupant[seat * 10] >> 1 !== seat;
      let count = 0;
      for (let token = first; token < first + 2; token++) {
        const from = progress[token];
        const walks = from !== CORNER && from < RING && from + roll <= LAST;
        const mayMove = enters
          ? from === CORNER
          : walks && occupant[squareOf(seat, from + roll)] >> 1 !== seat;
        if (mayMove) movable[count++] = token;
      }
      if (count > 0) {
        const token = movable[count === 1 ? 0 : randomBelow(2, seedAt(~gameSeed, move), 0)];
        const to = enters ? 0 : progress[token] + roll;
        const square = squareOf(seat, to);
        if (!enters) occupant[squareOf(seat, progress[token])] = NOBODY;
        if (occupant[square] !== NOBODY) progress[occupant[square]] = CORNER;
        occupant[square] = token;
        progress[token] = to;
        if (progress[first] >= RING && progress[first + 1] >= RING) {
          wins[seat]++;
          break;
        }
      }
      if (count === 0 || roll !== 6) seat = (seat + 1) & 3;
    }
  }
  return { wins, meanMoves: rolls / games };
}
