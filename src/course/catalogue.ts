import type { AnyGame } from "../games/playable.js";
import { ludoMaterial } from "./ludo/material.js";
import type { Material } from "./material.js";
import { tsuroMaterial } from "./tsuro/material.js";

/** The material of every game that has some. */
export const MATERIALS: readonly Material<AnyGame>[] = [ludoMaterial, tsuroMaterial];

/** The worked debugging problems of all games. */
export const CASES = MATERIALS.flatMap(({ cases = [] }) => cases);
