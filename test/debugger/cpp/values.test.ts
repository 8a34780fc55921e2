// One program is built for all of these. CPP_WATCH_SEEDS=10 holds 6,000 watches to g++.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { cpp } from "../../../src/debugger/cpp/playback.js";
import { notationOf } from "../../../src/debugger/diagrams/objects-notation.js";
import { repetitionsIn } from "../../../src/debugger/overview/loops.js";
import { stepTo } from "../../../src/debugger/paths.js";
import { RecordingSession } from "../../../src/debugger/recording/session.js";
import { stopsAt } from "../../../src/debugger/stops.js";
import { agrees, asGdbHasIt, buildWithGcc, hasGdb } from "./oracles.js";
import { build } from "./support.js";
import { generateWatches } from "./watch-generator.js";

const files = Object.fromEntries(
  ["main.cpp", "model.h"].map((name) => [
    name,
    readFileSync(join(import.meta.dirname, "fixtures/values", name), "utf8"),
  ]),
);

let program;
let session;
beforeAll(async () => {
  program = await build(files);
  session = new RecordingSession(cpp.open(program.run()));
}, 300_000);

const lineOf = (comment, file = "main.cpp") =>
  1 + files[file].split("\n").findIndex((it) => it.endsWith(`// ${comment}`));
const breakpointAt = (comment, condition?) => ({
  file: "main.cpp",
  line: lineOf(comment),
  condition,
});
const momentAt = (comment, of = session) => ({
  step: of.resume(-1, 1, [breakpointAt(comment)]).step,
  frame: 0,
});
const watch = (comment, expression) =>
  session.snapshot(momentAt(comment), { watches: [expression] }).watches[0].value;
const stopAt = (comment, questions) =>
  stopsAt(session, [breakpointAt(comment)], questions, () => {}).next().value;

describe("a value", () => {
  test.each(
    Object.entries({
      unset: "(never set)",
      "partly.progress": "(never set)",
      "partly.colour": "GREEN",
      freed: "(dangling pointer)",
      gone: "(dangling pointer)",
      expired: "(dangling pointer)",
      toPlain: "→ 5",
      tokens: "{token on 1, token on 2, token on 3}",
      second: "token on 2",
      names: '{"Zoë", "a text that is too long to be short"}',
      name: '"Ada"',
      marks: "{'X', '\\0', 'O', '\\0'}",
      "board.squares": "{{'X', '\\0', '\\0'}, {'\\0', 'O', '\\0'}, {'\\0', '\\0', '\\0'}}",
      "field[1]": "{(never set), (never set), 9}",
      "hand.cards": "{7, 8}",
      die: "die showing 2",
      partly: "Token GREEN",
      "first.next->next->value": "1",
      "board.viewTokens()": "{token on 1, token on 2}",
      "die.roll() * 0 + die.face": "3",
      "die.face": "2",
      "hand.cards == copy.cards": "true",
      "&hand.die == &copy.die": "false",
      "names[0].size()": "4",
      "names[0].size() - 5": "4294967295",
      "false && *freed->face": /knows no \*/,
      "freed ? 1 : 2.5": "1.0",
      "die.times(2)": "4",
      "choose(1)": "1",
      "Token{BLUE, plain}": "token on 5",
      "abs(-plain)": "5",
      LIVES: "3",
    }),
  )("%s is %s", (expression, text) => {
    expect(watch("pointers", expression).text).toEqual(
      typeof text === "string" ? text : expect.stringMatching(text),
    );
  });

  test("an array that is handed to a function is still an array, beside that function's static variables", () => {
    expect(["cells", "calls"].map((name) => watch("sum", name).text)).toEqual(["{1, 2, 3}", "1"]);
  });

  test("a member hides a global, which is then written in full", () => {
    expect(["made", "::made"].map((name) => watch("counter", name).text)).toEqual(["7", "15"]);
    const [{ content }] = session.snapshot(momentAt("counter"), {
      panes: [{ path: [], view: "Outer" }],
    }).panes;
    expect(content.fields.map(({ name }) => name)).toContain("::made");
  });

  test("a default argument means what it does where it is declared", () => {
    expect(watch("counter", "shifted()").text).toBe("15");
  });

  test("a container does not pass for empty once its function has destroyed it", () => {
    const { step } = session.stepFrom(momentAt("histories"), "out", 1);
    const { watches } = session.snapshot(
      { step: step - 1, frame: 0 },
      { watches: ["scores", "round"] },
    );
    expect(watches.map(({ value }) => value.text)).toEqual(["(destroyed)", "2"]);
  });

  test("a destructor returns nothing", () => {
    const { sites } = session.recording.trace;
    const kinds = sites.filter(({ owner }) => owner === "Model::~Model").map(({ kind }) => kind);
    expect(kinds).toContain("end");
    expect(kinds).not.toContain("return");
  });

  test("a lambda has its captures as variables", () => {
    const [{ content }] = session.snapshot(momentAt("lambda"), { panes: [{ path: [] }] }).panes;
    const texts = content.fields.map(({ name, value }) => `${name} ${value.text}`);
    expect(texts).toEqual(expect.arrayContaining(["plain 5", "rows 2", "more 1"]));
  });

  test("a variable that a lambda has not captured still hides a global", () => {
    expect(watch("lambda", "unset").text).not.toBe("0");
    expect(watch("lambda", "::unset").text).toBe("0");
  });

  test("an exception is its class and its message", () => {
    const { trace } = session.recording;
    const step = Array.from({ length: trace.length }).findIndex((_, each) => trace.isThrow(each));
    const [{ value }] = session.snapshot({ step, frame: 0 }, { watches: ["(thrown)"] }).watches;
    expect(value.text).toBe("out_of_range: no such face");
  });

  test("a pointer to a base shows the whole object, with the members that it hides", () => {
    const model = new RecordingSession(cpp.open(program.run({ args: ["1"] })));
    const panes = ["piece", "both"].map((name) => ({ path: [stepTo(name)], view: "Raw" }));
    const shown = model.snapshot(momentAt("the model", model), { panes }).panes;
    expect(
      shown.map(({ className, content }) => [className, content.fields.map(({ name }) => name)]),
    ).toEqual([
      ["Knight", ["name", "Piece::steps", "steps"]],
      ["Both", ["steps", "left", "right"]],
    ]);
  });
});

describe("a watch", () => {
  test.each(
    Object.entries({
      "unset + 1": "unset was never set",
      "freed->face": "is dangling",
      "numbers[3]": "numbers has 3 items, so it has no [3]",
      "tokens[3]": "past the end",
      "tokens[-1]": "past the end",
      "plain / 0": "divides by zero",
      "2147483647 + plain": "does not fit into int",
      "1 << 32": "shifts 32 bits by 32",
      "(int)1e10": "does not fit",
      "plain = 3": "to compare, write ==",
      "plain++": "cannot use ++",
      "either(1)": "its defaults are not certain",
      "die.times()": "no times takes ()",
      "Token{RED}": "a value for each member of Token: colour, progress",
      "Token{1, 2}": "cannot convert 1 to Colour",
      "progressOf(partly)": "returns a value that was never set",
      PAUSE: "an #if around it",
      "pick(1)": "another pick may fit better",
      "die.forever()": "the call",
      "die->face": "die is an object and no pointer",
      "abs(1u)": "cannot call this abs()",
      "die.roll": "write roll()",
      "second.progress": "write second->progress",
      'name == "Ada"': "would compare the addresses",
      nothing: "nothing has no value here",
      "plain +": "not complete",
    }),
  )("%s is refused", (expression, reason) => {
    expect(watch("pointers", expression)).toEqual({
      type: "error",
      text: expect.stringContaining(reason),
    });
  });

  test("is a breakpoint's condition", () => {
    const { step } = session.resume(-1, 1, [breakpointAt("score", "scores.back() > 5")]);
    expect(session.snapshot({ step, frame: 0 }, { watches: ["round"] }).watches[0].value.text).toBe(
      "1",
    );
  });
});

describe("an object", () => {
  test("is still whole at the step where the run's teardown begins", () => {
    const model = new RecordingSession(cpp.open(program.run({ args: ["1"] })));
    const { teardown, trace } = model.recording;
    const [{ value }] = model.snapshot(
      { step: teardown, frame: 0 },
      { watches: ["model.cells[0] * 0"] },
    ).watches;
    expect(value.text).toBe("0");
    expect(files["main.cpp"].split("\n")[trace.siteAt(teardown).line - 1]).toContain("return 0;");
  });

  test("has tabs for print() and for its views", () => {
    const { board } = stopAt("pointers", { inspect: ["board"] }).panes;
    expect(board.views).toEqual(expect.arrayContaining(["Print", "Tokens", "Raw", "Text"]));
    expect(board.text.trim()).toBe("X..\n.O.\n...");
    const table = stopAt("pointers", { inspect: ["board"], view: "Tokens" }).panes.board.text;
    expect(table).toMatch(/RED +1\n.*BLUE +2/);
  });

  test("is drawn on the stack or on the heap, and a shallow copy shares what its pointers lead to", () => {
    const { boxes, arrows } = notationOf(session.objects(momentAt("pointers"), { depth: 2 }));
    const target = (from, caption) =>
      arrows.find((it) => it.from === from && it.captions.includes(caption));
    const [hand, copy] = ["hand", "copy"].map((name) => target(boxes[0].of.id, name).to);
    const storageOf = ({ to }) => boxes.find(({ of }) => of.id === to).stereotype;
    expect(target(hand, "spare").to).toBe(target(copy, "spare").to);
    expect(target(hand, "die").to).not.toBe(target(copy, "die").to);
    expect(
      ["die", "spare"]
        .map((name) => target(hand, name))
        .map((it) => [storageOf(it), it.composition]),
    ).toEqual([
      ["«stack»", true],
      ["«heap»", undefined],
    ]);
  });
});

describe("a pointer that is kept", () => {
  test("dangles as soon as the call is over whose argument it points into", () => {
    for (const place of ["kept", "called back"])
      expect(watch(place, "kept").text).toBe("(dangling pointer)");
  });

  test("leads to no item while that is removed, whatever a watch has done in between", () => {
    expect(watch("filled again", "last").text).toBe("→ (never set)");
    expect(watch("removed", "regrown(hand)").text).toBe("1");
    for (const pointer of ["last", "top", "popped(hand)"])
      expect(watch("removed", pointer).text).toBe("(no item)");
    expect(watch("removed", "last[0] + 1").text).toContain("leads to no item");
    expect(watch("removed", "last[0]").text).toBe("(no item)");
    expect(watch("removed", "&last[0] == last").text).toBe("true");
    expect(watch("filled again", "last").text).toBe("→ (never set)");
    expect(watch("filled again", "hand").text).toBe("{1, (never set)}");
  });

  test("is found out in a watch's call too", () => {
    expect(watch("kept", "lastRound()").text).toContain("a use after its scope");
  });

  test("does not lead to the next round's variable, which has a history of its own", () => {
    const questions = { watch: ["previous", "score"], history: ["score"] };
    const rounds = [...stopsAt(session, [breakpointAt("rounds")], questions, () => {})];
    expect(rounds.map(({ watches }) => Object.values(watches))).toEqual([
      ["nullptr", "1"],
      ...["11", "21", "31"].map((score) => ["(dangling pointer)", score]),
    ]);
    expect(rounds.map(({ histories }) => histories.score.map(({ value }) => value))).toEqual(
      [0, 10, 20, 30].map((score) => [`${score}`, `${score + 1}`]),
    );
  });
});

describe("a history", () => {
  const historyOf = (expression) =>
    stopAt("histories", { history: [expression] }).histories[expression].map(
      ({ name, value }) => `${name} = ${value}`,
    );

  test.each(
    Object.entries({
      round: ["round = 0", "round = 1", "round = 2"],
      scores: ["scores = {1, 2}", "scores[1] = 12", "scores[1] = 22", "scores = {1, 22, 3}"],
      visits: ["visits[1][2] = 1", "visits[1][2] = 2"],
      wins: ["wins = {}", 'wins = {"Ada": 1}', 'wins["Ada"] = 2'],
    }),
  )("of %s has each write", (expression, writes) => {
    expect(historyOf(expression)).toEqual(writes);
  });

  test("leads to the line of the last change", () => {
    const { step, note } = session.lastChange(momentAt("histories"), [stepTo("visits")]);
    expect(session.recording.trace.siteAt(step).line).toBe(lineOf("visit"));
    expect(note).toBe("Here visits[1][2] changes from 1 to 2.");
  });
});

describe("with a seeded model", () => {
  const seeds = Array.from(
    { length: Number(process.env.CPP_WATCH_SEEDS) || 1 },
    (_, index) => index + 1,
  );
  const EXPRESSIONS = seeds.length > 1 ? 600 : 200;
  /** What C++ leaves undefined or throws on, or a compiler rejects, and what we say that we do not do. */
  const FAIR_REFUSAL =
    /gives this no value|has no (\[|key)|is empty|holds nothing|past the end|not certain which|bit-field/;

  describe.each(seeds)("of seed %i", (seed) => {
    const [answers, refusals] = [new Map(), new Map()];
    let playback;
    let native;
    beforeAll(() => {
      playback = cpp.open(program.run({ args: [String(seed)] }));
      const { step } = momentAt("the model", new RecordingSession(playback));
      for (const expression of generateWatches(seed, EXPRESSIONS)) {
        playback.seek(step);
        try {
          answers.set(expression, playback.frameAt(step).evaluate(expression));
        } catch (error) {
          refusals.set(expression, error.message);
        }
      }
      native = buildWithGcc([...answers.keys()], seed);
      return native.remove;
    }, 300_000);

    test("generated watches have the values that g++ gives them", () => {
      const printed = native.print();
      const differences = [...answers].flatMap(([expression, value], index) =>
        agrees(printed[index], value, playback.values)
          ? []
          : `${expression}: ${playback.values.textOf(value)}, not ${printed[index]}`,
      );
      expect(differences).toEqual([]);
      expect([...refusals].filter(([, reason]) => !FAIR_REFUSAL.test(reason))).toEqual([]);
      expect(answers.size).toBeGreaterThan(EXPRESSIONS / 2);
      if (seeds.length > 1) console.log(`${answers.size} answered`);
    });

    test.runIf(hasGdb)("the variables at each stop are those that gdb shows", () => {
      const line = lineOf("each round", "model.h");
      const stops = new RecordingSession(playback);
      const shown = [];
      for (let step = -1; shown.length < 2;) {
        ({ step } = stops.resume(step, 1, [{ file: "model.h", line }]));
        playback.seek(step);
        const locals = Object.entries(playback.frameAt(step).locals());
        shown.push(Object.fromEntries(locals.map(([name, value]) => [name, asGdbHasIt(value)])));
      }
      expect(shown).toEqual(native.variablesAt(`model.h:${line}`));
    });
  });
});

test("a member's initialiser in a header is no loop", async () => {
  const pieces = await build({
    "piece.h": "struct Piece {\n  bool moved = false;\n  Piece();\n};",
    "main.cpp": '#include "piece.h"\nPiece::Piece() {}\nint main() { Piece a, b, c; }',
  });
  expect(repetitionsIn(new RecordingSession(cpp.open(pieces.run())).recording.trace).loops).toEqual(
    [],
  );
}, 60_000);
