import type { Case } from "../../../debugger/cases/case.js";

/** An off-by-one where the ring ends and the goal begins. */
export const missedGoal: Case = {
  id: "missed-goal",
  title: "A token walks past its goal",
  game: "Ludo",
  technique: "Step into, over and out",
  patch: {
    file: "boardglass/games/ludo/route.ts",
    member: "Route.squareAt",
    formerText: "this.goalBegins + this.goal.length;\n    return Array.from",
    faulty: `squareAt(progress: number): Square | undefined {
  if (progress < 0) return undefined;
  if (progress <= this.goalBegins) {
    return this.ring[(this.start.index + progress) % this.ring.length];
  }
  return this.goal[progress - this.goalBegins];
}`,
  },
  example: `import { Game } from "boardglass/games/ludo/game.js";
import { check } from "boardglass/moldable/example.js";

const game = new Game();
const token = game.tokenNamed("B");
token.placeAt(38);

token.move(2);
check("where B stands", String(token.square), "Goal 1 of B");
`,
  symptom:
    "Token B has nearly finished its lap, and two more steps should take it into its goal. " +
    "Instead it is back on its own start square.",
  hypothesis:
    "Either the token counts its steps wrongly, or the count is right and is turned into the " +
    "wrong square. Following the one call that goes wrong will tell which.",
  stops: [
    {
      title: "Before the move",
      navigations: [
        { to: "a step", kind: "over", direction: -1 },
        { to: "a step", kind: "over", direction: -1 },
      ],
      sees: { "token.progress": "38" },
      opens: ["token", "Path"],
      text:
        "The run stopped at the failed check. Step back over twice (Alt+F10), and the move has " +
        "not happened yet: the token's progress is `38`, as it should be. Its own view already " +
        "has a clue: the dotted way ahead makes a detour. Follow the call to see why.",
    },
    {
      title: "Into the call",
      navigations: [
        { to: "a breakpoint", in: "Token.placeAt", at: "route.squareAt(", direction: 1 },
      ],
      sees: { progress: "40" },
      opens: ["game", "Board"],
      text:
        "Step into `move` (F11), step over (F10) until you are past its contracts, and step into `placeAt`. " +
        "The new progress is `40`, and that is right. So the token " +
        "can count, and half of the guess is ruled out. Next it asks its route for the square.",
    },
    {
      title: "The wrong branch",
      navigations: [
        { to: "a breakpoint", in: "Route.squareAt", at: "this.goalBegins", direction: 1 },
        { to: "a step", kind: "over", direction: 1 },
        { to: "a step", kind: "over", direction: 1 },
      ],
      sees: { progress: "40", "this.goalBegins": "40" },
      opens: ["(returns)", "Place"],
      text:
        "Step into `squareAt`, and on until it returns. The progress is `40` and the goal begins " +
        "at `40`, yet the route takes the branch for the ring. The locals show what it returns: " +
        "the index wraps round to the start square.",
    },
  ],
  cause:
    "A ring of 40 squares has the progress values 0 to 39. The comparison also lets 40 count as " +
    "part of the ring. Faults gather at such boundaries, so test the last value before each and " +
    "the first value after it.",
  fix: "Change the comparison, so that the progress at which the goal begins is in the goal.",
};
