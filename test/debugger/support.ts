import { expect } from "vitest";
import { readProgram } from "../../src/debugger/node/read-program.js";
import { openOutside } from "../../src/debugger/node/outside.js";
import { libraryFromSource } from "../../src/debugger/node/library.js";
import { JavaScriptSession } from "../../src/debugger/javascript/session.js";
import { textOf } from "../../src/debugger/printed.js";

export const library = libraryFromSource();

/** A session on some code as `main.ts`, with further files beside it. */
export function debug(code, files = {}) {
  return new JavaScriptSession({
    files: { ...library, ...files, "main.ts": code },
    entry: "main.ts",
  });
}

/** A session on a file on the disk, as the commands read it. */
export function debugFile(file, options = {}) {
  return new JavaScriptSession({ ...readProgram(file), ...options }, { outside: openOutside });
}

/** All that a run printed. */
export function printedBy(session) {
  return textOf(session.recording.output);
}

/** Checks that a run can be shown at steps all through it, and repeated while it tracks objects. */
export function expectSoundReplays(session) {
  const { steps } = session.overview();
  for (let step = 0; step < steps; step += Math.ceil(steps / 12)) {
    const [pane] = session.snapshot({ step, frame: 0 }, { panes: [{ path: [] }] }).panes;
    expect(pane.content.kind).toBe("fields");
  }
  let prints = 0;
  session.recording.replay({ visit: () => Infinity, touch() {}, print: () => prints++ });
  expect(prints).toBe(session.recording.output.length);
}

/** The first step on the line that has some text. */
export function stepAt(session, text, condition) {
  const lines = session.recording.program.files["main.ts"].split("\n");
  const line = lines.findIndex((each) => each.includes(text)) + 1;
  return session.resume(-1, 1, [{ file: "main.ts", line, condition }]).step;
}

/** The text of the line that a step is on. */
export function lineOf(session, step) {
  const [{ file, line }] = session.stackAt(step);
  return session.recording.program.files[file].split("\n")[line - 1].trim();
}

/** The fields of a pane, by name. */
export function fieldsOf(session, step, { frame = 0, ...request } = {}) {
  const [pane] = session.snapshot({ step, frame }, { panes: [{ path: [], ...request }] }).panes;
  return Object.fromEntries(pane.content.fields.map(({ name, value }) => [name, value.text]));
}

/** What a watch shows. */
export function watch(session, step, expression, frame = 0) {
  return session.snapshot({ step, frame }, { watches: [expression] }).watches[0].value.text;
}
