// Brings a view that an earlier release stored for one of the notebook's classes up to date.
// A view does not say when it was written, so no step may change a view that is right today.
import type { CustomView } from "../../moldable/presenting/presentation.js";

/** Files that have moved, and where to. */
const MOVES: readonly (readonly [from: RegExp, to: string])[] = [
  [/^games\/(ludo|tsuro)\/position\.ts$/, "games/$1/game.ts"],
  [/^games\/(ludo|tsuro)\/(alternatives|figures)\//, "course/$1/$2/"],
  [/^games\/(ludo|tsuro)\/referee\//, "referee/$1/"],
  [/^course\/referee\//, "referee/"],
  [/^moldable\/(findings\.ts)$/, "moldable/presenting/$1"],
  [/^moldable\/((changes|class-view|slots)\.ts)$/, "moldable/standard-views/$1"],
];

/** Code that is now written otherwise, in the views of the classes in some folder. */
const REWRITES: readonly (readonly [folder: string, from: RegExp, to: string])[] = [
  // With two arguments, the first was a token. The judge of today takes three.
  [
    "games/ludo/",
    /(?<![\w$.])judge(?=\((?:[^,()]|\([^()]*\))+,(?:[^,()]|\([^()]*\))+\))/g,
    "judgeToken",
  ],
  [
    "games/ludo/",
    /(?<![\w$.])(this|self|player)\.place\b/g,
    "$1.board.rules.seats.indexOf($1.seat)",
  ],
  // Unless the view has an object with such a key of its own.
  ["games/tsuro/", /(?<=[\w)\]?]\.)looks\b(?<![{,]\s*looks\b.*)/gs, "orientations"],
  ["games/tsuro/", /\.withLooks\(/g, ".withOrientations("],
  ["games/", /\b(this|self|player)(\??\.)tone\b/g, "$1$2seatIndex"],
];

/** The same view, for the classes as they are today. */
export function migrated(view: CustomView): CustomView {
  if (view.file === undefined) return view;
  let { file, code } = view;
  for (const [from, to] of MOVES) file = file.replace(from, to);
  for (const [folder, from, to] of REWRITES) {
    if (file.startsWith(folder)) code = code.replace(from, to);
  }
  return { ...view, file, code };
}
