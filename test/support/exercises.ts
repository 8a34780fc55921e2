import { EXERCISES } from "../../src/course/exercises/catalogue.js";

export const exerciseNamed = (id) => EXERCISES.find((exercise) => exercise.id === id);
