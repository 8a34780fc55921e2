// An exercise and an answer, put together as programs for the debugger to run.
import type { Step } from "../../moldable/presenting/presentation.js";
import { LIBRARY, type Files, type Program } from "../../debugger/program.js";
import type { ExampleCode, Exercise } from "./exercise.js";

/** The file that holds the reader's code. */
export const ANSWER = "answer.ts";

const HARNESS = `${LIBRARY}course/exercises/harness.ts`;

const EXAMPLES = "examples.ts";

/** Runs all the examples. Its result is a list of findings, with a view that leads to each subject. */
export function checkingProgram(exercise: Exercise, answer: string, library: Files): Program {
  const runs = exercise.examples.map(
    ({ code }) => `trial.run((show) => {\nshow(() => ${exercise.shows.variable});\n${code}\n});`,
  );
  const parts = [
    `import { Trial } from "${HARNESS}";`,
    "const trial = new Trial();",
    ...runs,
    "export default trial;",
  ];
  return programOf(exercise, parts, answer, library);
}

/** The step from the result of a checking program to the object that an example shows. */
export function stepToSubject(example: number): Step {
  return { view: "Subjects", keys: [String(example)] };
}

/** Runs one example, or else all of them, with nothing in between, and ends at the first failure. */
export function debuggingProgram(
  exercise: Exercise,
  answer: string,
  library: Files,
  example?: ExampleCode,
): Program {
  const inBlock = ({ title, code }: ExampleCode): string =>
    `// ${title}\n{\n${code.replace(/^(?=.)/gm, "  ")}\n}`;
  const parts = example ? [`// ${example.title}\n${example.code}`] : exercise.examples.map(inBlock);
  return programOf(exercise, parts, answer, library);
}

function programOf({ setUp }: Exercise, parts: string[], answer: string, library: Files): Program {
  const head = `import { check, checkThrows } from "${LIBRARY}moldable/example.js";\n${setUp}`;
  const examples = `${[head, ...parts].join("\n\n")}\n`;
  return { files: { ...library, [ANSWER]: answer, [EXAMPLES]: examples }, entry: EXAMPLES };
}
