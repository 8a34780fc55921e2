import { expect, test } from "vitest";
import { backupText, readBackup, planRestore } from "../../../src/course/backup/backup.js";
import { withoutDamage } from "../../../src/course/backup/damage.js";
import { released } from "../../released/support.js";

const stored = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`boardglass:${name}:v1`, JSON.stringify(value)]),
  );
const view = (title, code) => ({ className: "Token", title, code });
const answer = (code) => ({ format: 1, exercises: [{ id: "a", code }] });

test("all that the release stored goes into an empty browser unchanged, and only once", () => {
  const storage = released("browser-storage.json");
  const backup = readBackup(JSON.parse(backupText(storage)));
  expect(planRestore({}, backup)).toEqual({ changes: storage, displaced: {} });
  expect(planRestore(storage, backup)).toEqual({ changes: {}, displaced: {} });
});

test("a backup in format 1 still opens", () => {
  const sample = '{"format":1,"storage":{"boardglass:bot:ludo:v1":"\\"// mine\\""}}';
  expect(readBackup(JSON.parse(sample))).toEqual(stored({ "bot:ludo": "// mine" }));
});

test("lists and answers are joined, and what has to make way can be restored in turn", () => {
  const present = stored({
    captures: [1, 2],
    exercises: answer("ours"),
    views: [view("A", "ours"), view("B", "ours")],
    "bot:ludo": "ours",
  });
  const backup = stored({
    captures: [2, 3],
    exercises: answer("theirs"),
    views: [view("B", "theirs"), view("C", "theirs")],
    "bot:ludo": "theirs",
  });
  const { changes, displaced } = planRestore(present, backup);
  expect(changes).toMatchObject(
    stored({
      captures: [1, 2, 3],
      views: [view("A", "ours"), view("B", "theirs"), view("C", "theirs")],
      "bot:ludo": "theirs",
    }),
  );
  expect(JSON.parse(changes["boardglass:exercises:v1"]).exercises).toMatchObject([
    { code: "theirs", earlier: ["ours"] },
  ]);
  expect(planRestore(changes, displaced).changes).toEqual(
    stored({
      views: [view("A", "ours"), view("B", "ours"), view("C", "theirs")],
      "bot:ludo": "ours",
    }),
  );
});

test("of two versions of an item with one id, the backup's stays and the other is set aside", () => {
  const [present, backup] = ["ours", "theirs"].map((code) => stored({ any: [{ id: "a", code }] }));
  expect(planRestore(present, backup)).toEqual({ changes: backup, displaced: present });
});

test.each([
  [{ format: 2, storage: {} }, "needs a newer Boardglass"],
  [{ format: 1, exercises: [] }, 'it holds no "storage"'],
  [[], 'it holds no "storage"'],
  [{ format: 1, storage: { other: "1" } }, 'must begin with "boardglass:"'],
  [{ format: 1, storage: { "boardglass:views:v1": [] } }, "must be text"],
])("%j is refused", (data, cause) => expect(() => readBackup(data)).toThrow(cause));

test("a damaged game is named and left out, and nothing that a release stored counts as one", () => {
  const { storage } = released("90c797c/backup.json");
  for (const sound of [storage, released("browser-storage.json")]) {
    expect(withoutDamage(sound)).toEqual({ sound, damaged: [] });
  }
  const good = JSON.parse(released("browser-storage.json")["boardglass:game:ludo:v1"]);
  const bad = { ...good, moves: ["nonsense"] };
  const entry = (label, work) => ({ label, time: 0, work });
  const earlier = [entry("Good", good), entry("Bad", bad)];
  const backup = stored({ "game:ludo": bad, "game:home": good, "set-aside:game:ludo": earlier });
  expect(withoutDamage({ ...backup, "boardglass:views:v1": "[{" })).toEqual({
    sound: stored({ "game:home": good, "set-aside:game:ludo": earlier.slice(0, 1) }),
    damaged: [/^the game of the table “ludo” \(.*move/, /^the earlier game “Bad”/, /views/].map(
      (pattern) => expect.stringMatching(pattern),
    ),
  });
});
