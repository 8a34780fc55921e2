/** An export that has moved: its released module and name, then its present ones. */
type FormerName = readonly [module: string, name: string, movedTo: string, newName?: string];

/** What readers' code and stored views may still ask for. Our own code uses the present names. */
export const FORMER_NAMES: readonly FormerName[] = [
  ["games/catalogue.ts", "KITS", "games/catalogue.ts", "GAMES"],
  ["games/catalogue.ts", "kitNamed", "games/catalogue.ts", "gameNamed"],
  ["games/kit.ts", "named", "games/definition.ts"],
  ["games/kit.ts", "range", "games/definition.ts"],
  ["games/ludo/kit.ts", "ludoKit", "games/ludo/definition.ts", "ludo"],
  ["games/ludo/position.ts", "Position", "games/ludo/game.ts"],
  ["games/tsuro/kit.ts", "tsuroKit", "games/tsuro/definition.ts", "tsuro"],
  [
    "moldable/presenting/remote.ts",
    "remoteWorkshop",
    "moldable/presenting/remote.ts",
    "remoteSource",
  ],
  ["games/tsuro/position.ts", "Position", "games/tsuro/game.ts"],
];
