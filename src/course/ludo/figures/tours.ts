const game = { view: "Players" };
const token = { step: { view: "Board", keys: ["Token a"] } };

/** The one-minute tour of the first page. */
export const FIRST_TOUR = [
  {
    title: "Open an object",
    text: "Click a square on the board. It opens in a new pane, which lists the tokens that have stood on it.",
    columns: [game, { step: { view: "Board", keys: ["Square 3"] } }],
  },
  {
    title: "Choose another view",
    text: "Each tab is a view that answers one question. A token's Options say what every roll would do.",
    columns: [game, { ...token, view: "Options" }],
  },
  {
    title: "Keep going",
    text: "Rows, fields and marks open too. Each roll in Options leads to a move, or to the rule against it.",
    columns: [game, { ...token, view: "Options" }, { step: { view: "Options", keys: ["5"] } }],
  },
  {
    title: "Call its methods",
    text: "In the Playground, `self` is the pane's object. Run `self.move(1)`, and watch the board.",
    columns: [game, { ...token, drawer: "playground" }],
  },
  {
    title: "Change a view",
    text: "Edit view shows the few lines behind a tab. Rename a column and apply it: every token has it now.",
    columns: [game, { ...token, view: "Options", drawer: "source" }],
  },
] as const;

/** The steps from a question to a view, in the chapter on moldable development. */
export const NEW_VIEW_TOUR = [
  {
    title: "Look at the raw object",
    text: "Raw shows all that a player holds. The answer is in there somewhere, a dozen clicks away.",
    columns: [{ view: "Raw" }],
  },
  {
    title: "Find the answer once",
    text: "In the Playground, run `self.game.moves.filter((m) => m.seat === self.seat && m.roll === 6)`.",
    columns: [{ view: "Raw", drawer: "playground" }],
  },
  {
    title: "Keep it as a view",
    text: "Press New view, and put the same expression into a table, as in the code below.",
    columns: [{ view: "Raw", drawer: "new view" }],
  },
] as const;
