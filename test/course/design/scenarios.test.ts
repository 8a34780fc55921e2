import { expect, test } from "vitest";
import { programOf, reachablePart } from "../../../src/course/design/scenario.js";
import { messagesIn } from "../../../src/debugger/diagrams/messages.js";
import { JavaScriptSession } from "../../../src/debugger/javascript/session.js";
import { libraryFromSource } from "../../../src/debugger/node/library.js";
import { SCENARIOS } from "../../../src/course/ludo/figures/scenarios.js";

const library = libraryFromSource();
const sessions = SCENARIOS.map((each) => new JavaScriptSession(programOf(each, library)));
const [[capture], [session]] = [SCENARIOS, sessions];

test.each(SCENARIOS)("$title reaches each of its calls and moments", (scenario) => {
  const session = sessions[SCENARIOS.indexOf(scenario)];
  const ownersAt = (places) =>
    Object.values(places).map((way) => session.stackAt(session.follow(way).step)[0].owner);
  expect(ownersAt(scenario.calls)).toEqual(["Game.attempt", "judge", "Move.applyTo"]);
  expect(ownersAt(scenario.moments)).toEqual(["(module)", "Token.placeAt", "(module)"]);
});

test("the captured token leaves before the other enters", () => {
  const moment = session.follow(capture.calls["carrying it out"]);
  const { items } = session.sequence(moment, { of: "call", depth: 3 });
  const toSquare = messagesIn(items).filter(({ to }) => to.name === "Square 17");
  expect(toSquare.map((each) => `${each.name}(${each.arguments})`)).toEqual([
    "leave(Token B)",
    "hasRoomFor(Token A)",
    "enter(Token A)",
    "holds(Token A)",
  ]);
});

test("the judge asks the square whether it is safe", () => {
  const moment = session.follow(capture.calls["judging it"]);
  const { items } = session.sequence(moment, { of: "call", depth: 4, exclude: capture.leavesOut });
  const names = messagesIn(items).map(({ name }) => name);
  expect(names.join(", ")).toBe(
    "judge, ruleAgainst, progressOf, tokenAt, moveFor, progressOf, isSafe, rivalOn, tokenAt, new Move, moveCount",
  );
});

test("with a six in its place, the move is refused and nothing is carried out", () => {
  const code = capture.code.replace("game.attempt(3, 1)", "console.log(game.attempt(6, 1).rule)");
  const refused = new JavaScriptSession(programOf({ ...capture, code }, library));
  expect(refused.overview().output[0].text).toBe("mustEnter");
  const moment = refused.follow(capture.calls["the whole move"]);
  const names = messagesIn(refused.sequence(moment, { of: "call", depth: 2 }).items).map(
    ({ name }) => name,
  );
  expect(names).toContain("judge");
  expect(names).not.toContain("carryOut");
});

test.each([
  ["before", "14", "[Token A]", "[Token B]"],
  ["in mid-move", "17", "[]", "[]"],
  ["after", "17", "[]", "[Token A]"],
])("the objects %s are as the chapter says", (title, ...values) => {
  const { step } = session.follow(capture.moments[title]);
  const frame = session.stackAt(step).length - 1;
  const { boxes } = reachablePart(
    session.objects({ step, frame }, { depth: 2, include: capture.shows }),
  );
  const valueOf = (box, field) =>
    boxes.find(({ name }) => name === box).slots.find(({ name }) => name === field).text;
  expect([
    valueOf("Token A", "walked"),
    valueOf("Square 14", "tokens"),
    valueOf("Square 17", "tokens"),
  ]).toEqual(values);
  const targets = boxes.flatMap(({ slots }) => slots.map(({ to }) => to));
  expect(boxes.filter(({ id }) => !targets.includes(id)).map(({ kind }) => kind)).toEqual([
    "frame",
  ]);
});

test("the objects after the move say what it changed", () => {
  const { boxes } = session.objects(session.follow(capture.moments.after), { depth: 1 });
  const { slots } = boxes.find(({ name }) => name === "Token A");
  expect(slots.find(({ name }) => name === "walked")).toMatchObject({ text: "17", was: "14" });
});
