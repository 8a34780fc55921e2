// Any expression of Java: javac compiles it in the scope of its line, and a JVM runs it.
import { UnknownName } from "../../recording/language.js";
import { enclosing } from "../classes.js";
import type { Watch } from "../copy/question.js";
import { simpleName } from "../description.js";
import { fieldOf, Frame } from "../frame.js";
import type { CompiledWatch, Jvm } from "../jvm.js";
import type { Cell, Value } from "../values.js";

type Need = CompiledWatch["needs"][number];

/** A string or a character, or else the name of a frame's outcome. */
const OUTCOME = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((returns|thrown)\)/g;

export function evaluateInJvm(text: string, frame: Frame, jvm: Jvm): Value {
  const compiled = jvm.compile(watchOf(text, frame));
  const cells = compiled.needs.map((need) => {
    const name = need.name.replace(/^\$(returns|thrown)$/, "($1)");
    const cell = cellOf({ ...need, name }, frame, compiled);
    if (cell === undefined) throw new UnknownName(name);
    return cell;
  });
  return jvm.evaluate(compiled, cells);
}

function watchOf(text: string, { recording, step }: Frame): Watch {
  const { file, className, line, variables, types } = recording.siteAt(step);
  const words = new Set(text.match(/[\p{ID_Continue}$]+/gu));
  words.delete("this");
  return {
    expression: text.replace(OUTCOME, (whole, outcome) => (outcome ? `$${outcome}` : whole)),
    ...{ file, className, line },
    variables: variables.flatMap(([name], i) =>
      words.has(name) ? [[name, types?.[i] ?? "?"]] : [],
    ),
    classes: recording.description.classes
      .filter(({ name }) => words.has(simpleName(name)) && !/\$\d/.test(name))
      .map(({ name }) => name.replaceAll("$", ".")),
  };
}

/** A lambda or an inner class keeps only the variables that it uses. The others are in the call that made it. */
function cellOf(need: Need, frame: Frame, compiled: CompiledWatch): Cell | undefined {
  const own = frame.variable(need.name);
  if (own) return own.holder?.cells[own.index ?? 0] ?? null;
  const caller = frame.isLambda ? writerOf(frame, compiled) : undefined;
  const callers = caller && cellOf(need, caller, compiled);
  if (callers !== undefined) return callers;
  for (const self of frame.selves()) {
    const captured = fieldOf(self, `val$${need.name}`);
    if (captured) return self.cells[captured.index ?? 0];
  }
  return need.isReassigned ? undefined : cellAtCreation(need, frame, compiled);
}

/** The call that stands at the very statement in which a running lambda is written. */
function writerOf(
  { recording, step, className }: Frame,
  { aroundLambdas }: CompiledWatch,
): Frame | undefined {
  const own = recording.siteAt(step);
  const writer = recording.trace
    .stackAt(step)
    .slice(1)
    .find((each) => {
      const site = recording.siteAt(each);
      const isAround = aroundLambdas.some(
        ([first, last]) => first <= site.line && site.line <= last,
      );
      return site !== own && site.className === className && isAround;
    });
  return writer === undefined ? undefined : new Frame(recording, writer);
}

/** A variable that is assigned once still has the value that it had when an object of a local class was made. */
function cellAtCreation(need: Need, frame: Frame, compiled: CompiledWatch): Cell | undefined {
  const { recording, className } = frame;
  const { history, trace } = recording;
  const [self] = frame.selves();
  if (!self || !/\$\d/.test(className) || self.seenAfter >= frame.step) return undefined;
  const around = enclosing(className).slice(1);
  const stack = trace.stackAt(self.seenAfter);
  const maker = stack.find(
    (each) => !recording.siteAt(each).owner.startsWith(`new ${self.className}`),
  );
  if (maker === undefined || !around.includes(recording.siteAt(maker).className)) return undefined;
  const now = history.step;
  history.seek(self.seenAfter);
  try {
    return cellOf(need, new Frame(recording, maker), compiled);
  } finally {
    history.seek(now);
  }
}
