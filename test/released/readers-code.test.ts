import { describe, expect, test } from "vitest";
import { readBackup, planRestore } from "../../src/course/backup/backup.js";
import { CASES } from "../../src/course/catalogue.js";
import { exerciseNamed } from "../support/exercises.js";
import { checkingProgram } from "../../src/course/exercises/programs.js";
import { readWork } from "../../src/course/exercises/work.js";
import { labOf } from "../../src/course/lab/definition.js";
import { ownBot } from "../../src/course/lab/own-bot.js";
import { correctProgram } from "../../src/debugger/cases/case.js";
import { migratedFix } from "../../src/debugger/cases/patch.js";
import { JavaScriptSession } from "../../src/debugger/javascript/session.js";
import { playOn } from "../../src/games/bot.js";
import { openRecord } from "../../src/games/catalogue.js";
import { debug, library } from "../debugger/support.js";
import { released } from "./support.js";

describe.each([
  ["e7ed945", released("browser-storage.json")],
  ["90c797c", released("90c797c/backup.json").storage],
])("what %s kept in the browser", (_, storage) => {
  const storedAt = (name) => JSON.parse(storage[`boardglass:${name}:v1`]);

  test("is restored whole from a backup", () => {
    const backup = readBackup({ format: 1, storage });
    expect(planRestore({}, backup)).toEqual({ changes: storage, displaced: {} });
  });

  test.each(["ludo", "tsuro"])(
    "has a game of %s that the reader's bot plays to its end",
    (name) => {
      const { definition, game } = openRecord(storedAt(`game:${name}`));
      const bot = ownBot(storedAt(`bot:${name}`), labOf(definition));
      expect(playOn(game, bot).winners).not.toEqual([]);
    },
  );

  test("has a program that runs in the debugger", () => {
    const { output } = debug(storedAt("debugger-code").code).overview();
    expect(output.map(({ text }) => text)).toEqual(["kept program 3"]);
  });
});

const backedUp = JSON.parse(released("90c797c/backup.json").storage["boardglass:exercises:v1"]);

test.each([
  ...readWork(released("exercises.json")),
  ...readWork(backedUp).filter((it) => it.solved),
])("the answer to $id still passes", ({ id, code }) => {
  const exercise = exerciseNamed(id);
  const findings = new JavaScriptSession(checkingProgram(exercise, code, library)).data();
  expect(findings).toEqual(exercise.examples.map(() => ({})));
});

test.each(released("90c797c/cases.json"))(
  "the stored fix of $id still solves it",
  ({ id, code }) => {
    const aCase = CASES.find((each) => each.id === id);
    const fix = migratedFix(aCase.patch, code, library);
    const program = correctProgram(aCase, { ...library, [aCase.patch.file]: fix });
    expect(new JavaScriptSession(program).overview().ending).toMatchObject({ kind: "finished" });
    expect(fix).toContain("// my fix");
    expect(migratedFix(aCase.patch, fix, library)).toBe(fix);
  },
);

test.each(released("90c797c/cases.json"))(
  "the stored fix of $id keeps what was typed outside the faulty method",
  ({ id, code }) => {
    const { patch } = CASES.find((each) => each.id === id);
    const fix = migratedFix(patch, `/* my notes */\n${code}\nfunction myHelper() {}\n`, library);
    expect(fix).toMatch(/my notes[^]*myHelper/);
  },
);
