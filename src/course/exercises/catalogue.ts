import { GAMES } from "../../games/catalogue.js";
import { MATERIALS } from "../catalogue.js";
import type { Exercise } from "./exercise.js";

/** Every exercise, in the order of the course. */
export const EXERCISES: readonly Exercise[] = MATERIALS.flatMap(({ exercises = [] }) => exercises);

/** The topics with their exercises: first the games, then whatever else an exercise names. */
export const TOPICS = [
  ...new Set([...GAMES.map(({ title }) => title), ...EXERCISES.map(({ topic }) => topic)]),
]
  .map((topic) => ({ topic, exercises: EXERCISES.filter((each) => each.topic === topic) }))
  .filter(({ exercises }) => exercises.length > 0);
