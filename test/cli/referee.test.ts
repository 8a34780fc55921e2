import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { copyTemplate } from "../../src/referee/node/templates.js";
import { decodeLink } from "../../src/inspector/link-format.js";
import { ludo } from "../../src/games/ludo/definition.js";
import { TableLink } from "../../src/games/play/table-link.js";
import { ObjectSource } from "../../src/moldable/object-source.js";
import { ROOT } from "../../src/site/paths.js";
import { jdk, withJdk } from "../debugger/java/support.js";
import { boardglass, MAIN, run, scratch } from "../support/cli.js";

const ADAPTER = join(ROOT, "test", "referee", "fixtures", "adapter.mjs");
const GAMES = ["ludo", "tsuro", "tsuro-paths"];
/** A compiler that runs for a second gains nothing from being optimised itself. */
const QUICK_JAVAC = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
const adapter = (...words) => ["--", process.execPath, ADAPTER, ...words];
const referee = (words, cwd = scratch()) => run(["referee", ...words], { cwd });

test("a right game ends with status 0, and leaves no file", async () => {
  const folder = scratch();
  const { status, stdout } = await referee(
    ["ludo", "--games", "3", "--json", ...adapter("plain")],
    folder,
  );
  expect([status, readdirSync(folder)]).toEqual([0, []]);
  expect(JSON.parse(stdout)).toMatchObject({ agrees: true, games: 3 });
});

test("a difference brings a link, and a file that replaces no other", async () => {
  const folder = scratch({ "referee-ludo.txt": "my notes" });
  const { status, stdout } = await referee(
    ["ludo", "--games", "0", ...adapter("plain", "landsOnOwn")],
    folder,
  );
  expect(status).toBe(1);
  expect(stdout).toContain("Broken rule: a token may not land on one of its own side.");
  const texts = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  expect(texts.sort()).toEqual(["my notes", "new\nroll 6 1\nroll 6 2\n"]);

  const { subject } = await decodeLink(/notebook\/ludo\/game(#\S+)/.exec(stdout)[1]);
  const { game } = new TableLink(new ObjectSource({})).read(ludo, subject).timeline;
  expect([game.tokenNamed("A").progress, game.turn.roll]).toEqual([0, 6]);
});

test("each broken rule is in the JSON with a file of its own, and can be skipped", async () => {
  const words = (...skip) => ["ludo", "--level", "position", "--games", "0", "--json", ...skip];
  const faulty = adapter("plain", "landsOnOwn", "overshoots");
  const { differences, difference } = JSON.parse((await referee([...words(), ...faulty])).stdout);
  expect(differences).toMatchObject([
    { rule: "ownToken", file: "referee-ludo.txt" },
    { rule: "exactRoll", file: "referee-ludo-2.txt" },
  ]);
  expect(difference).toEqual(differences[0]);
  const skipping = words("--skip", "ownToken", "--skip", "exact-roll");
  expect((await referee([...skipping, ...faulty])).status).toBe(0);
});

test("a crash is explained on standard error, and the JSON is still there", async () => {
  const { status, stdout, stderr } = await referee(["ludo", "--json", ...adapter("throws")]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ agrees: false, games: 0, failure: { kind: "crash" } });
  expect(stderr).toContain("The rules forbid the last line.");
});

test("a wrong call ends with status 2", async () => {
  const stderr = expect.stringContaining("name the command");
  expect(await referee(["ludo"])).toMatchObject({ status: 2, stderr });
});

test.each([
  [["chess", "--", "x"], 'no game "chess"'],
  [["ludo", "--players", "5", "--", "x"], "2 to 4 players"],
  [["ludo", "--ring", "42", "--", "x"], "multiple of 4"],
  [["ludo", "--tokens", "4", "--", "x"], "a goal of at least 4"],
  [["ludo", "--skip", "luck", "--", "x"], 'no rule "luck"'],
  [["ludo", "--skip", ",", "--", "x"], "at least one name"],
  [["ludo", "--ring", "44", "--size", "9", "--", "x"], "cannot be used with"],
  [["tsuro", "--ring", "44", "--", "x"], "--ring is for Ludo"],
  [["tsuro", "--level", "moves", "--", "x"], "leave out --level"],
])("%j is a wrong call", async (words, cause) => {
  expect(await referee(words)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test.skipIf(process.platform !== "linux").each(["the timeout", "Ctrl-C"])(
  "%s ends the program and its own child",
  async (ending) => {
    const cwd = scratch();
    const words = ["referee", "ludo", "--timeout", ending === "Ctrl-C" ? "60" : "3"];
    const command = spawn(process.execPath, [MAIN, ...words, ...adapter("parent")], { cwd });
    const closed = once(command, "close");
    const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");
    await expect.poll(() => read(join(cwd, "pids")), { timeout: 30_000 }).not.toBe("");
    if (ending === "Ctrl-C") command.kill("SIGINT");
    await closed;
    // An ended process that nobody has waited for still has a folder, but no command line.
    const pids = read(join(cwd, "pids")).split(" ");
    await expect.poll(() => pids.map((pid) => read(`/proc/${pid}/cmdline`))).toEqual(["", ""]);
  },
);

/** Gets a template, and fills each TODO with a body that gives the first answer of a game. */
function filledTemplate(game, language, bodies) {
  const cwd = scratch();
  const file = copyTemplate(game, language, cwd);
  const text = readFileSync(join(cwd, file), "utf8");
  const filled = text.replace(/throw .*TODO: (\w+).*/g, (_, name) => bodies[game][name] ?? "");
  writeFileSync(join(cwd, file), filled);
  return { cwd, file };
}

const LINES = {
  ludo: "new\nroll 6 1\nplace B 1 12\nmove B 1 3\nplay B 1 3\n",
  "tsuro-paths": "clear\nput 1 1 18 26 35 47\nfollow 1 1 1\nturn 3 18 26 35 47\n",
  tsuro: "new 2 1 1 1 3 2 6\nhand 2 18 26 35 47 12 34 56 78\nlay 1 2 3 18 26 35 47\n",
};
const ANSWERS = {
  ludo: "A 1 - 1 - 1 - 1 -\n".repeat(5),
  "tsuro-paths": "ok\nok\n-\n13 23 33 43 53 63 73 83\n",
  tsuro: "- 1,2,7 - A\n".repeat(3),
};

function expectAnswers(game, [command, ...words], cwd) {
  const { stdout } = spawnSync(command, words, { cwd, input: LINES[game], encoding: "utf8" });
  expect(stdout.replace(/\r|^ /gm, "")).toBe(ANSWERS[game]);
}

async function example(game) {
  const folder = scratch();
  const { stderr } = await referee([game, "--example"], folder);
  expect(stderr).toContain(`Wrote the folder ${game}-example.`);
  return join(folder, `${game}-example`);
}

async function expectToAgree(game, command) {
  const { stdout } = await referee([game, "--games", "1", "--json", "--", ...command]);
  expect(JSON.parse(stdout)).toMatchObject({ agrees: true, readings: [], notExercised: [] });
}

test("a template is written into the current folder, and replaces no file", async () => {
  const folder = scratch();
  const { stderr } = await referee(["ludo", "--template", "java"], folder);
  expect(stderr).toContain("Wrote LudoAdapter.java.");
  expect(readdirSync(folder)).toEqual(["LudoAdapter.java"]);
  writeFileSync(join(folder, "LudoAdapter.java"), "mine");
  expect((await referee(["ludo", "--template", "java"], folder)).status).toBe(1);
  expect(readFileSync(join(folder, "LudoAdapter.java"), "utf8")).toBe("mine");
});

test.each(GAMES)("the TypeScript template of %s runs, also in the debugger", async (game) => {
  const noise = 'console.log("noise");';
  const { cwd, file } = filledTemplate(game, "typescript", {
    "tsuro-paths": { clear: noise, exitOf: "return turns;", follow: "return null;" },
    ludo: { newGame: noise, toMove: 'return "A";', progress: "return token === 1 ? 1 : null;" },
    tsuro: {
      newGame: noise,
      toMove: "return null;",
      place: "return player ? null : [1, 2, 7];",
      hasWon: "return !player;",
    },
  });
  expectAnswers(game, [process.execPath, "--import", import.meta.resolve("tsx"), file], cwd);
  const traced = await run(["trace", file], { cwd, input: LINES[game] });
  expect(traced.stdout).toContain(ANSWERS[game]);
});

withJdk("the Java template", () => {
  test("is filled in for a small Ludo that keeps every rule", async () => {
    const cwd = await example("ludo");
    execFileSync(
      jdk.javac,
      [...QUICK_JAVAC, "-d", "out", "-sourcepath", "src", "LudoAdapter.java", "src/ludo/Main.java"],
      { cwd },
    );
    await expectToAgree("ludo", [jdk.java, "-cp", join(cwd, "out"), "LudoAdapter"]);
  });

  test("of each game runs, and Ludo's also in the debugger", () => {
    const noise = 'System.out.println("noise");';
    const bodies = {
      "tsuro-paths": { clear: noise, exitOf: "return turns;", follow: "return null;" },
      ludo: { newGame: noise, toMove: "return 'A';", progress: "return token == 1 ? 1 : -1;" },
      tsuro: {
        newGame: noise,
        toMove: "return -1;",
        place: "return player > 0 ? null : new int[] {1, 2, 7};",
        hasWon: "return player == 0;",
      },
    };
    const templates = GAMES.map((game) => ({ game, ...filledTemplate(game, "java", bodies) }));
    const out = scratch();
    const sources = templates.map(({ cwd, file }) => join(cwd, file));
    execFileSync(jdk.javac, [...QUICK_JAVAC, "-d", out, ...sources]);
    for (const { game, file } of templates) {
      expectAnswers(game, [jdk.java, basename(file, ".java")], out);
    }
    const [{ cwd, game }] = templates;
    writeFileSync(join(cwd, "lines.txt"), LINES[game]);
    const words = ["trace", ".", "--main", "LudoAdapter", "--input", "lines.txt"];
    expect(boardglass(words, { cwd }).stdout).toContain(ANSWERS[game]);
  });
});

describe.skipIf(spawnSync("g++", ["--version"]).error)("the C++ template", () => {
  test("is filled in for a small Tsuro that keeps every rule", async () => {
    const cwd = await example("tsuro");
    execFileSync(
      "g++",
      ["-std=c++11", "-Wall", "-Werror", "-I", "src", "-o", "adapter", "tsuro-adapter.cpp"],
      { cwd },
    );
    await expectToAgree("tsuro", [join(cwd, "adapter")]);
  });

  test.each(GAMES)("of %s compiles and runs", (game) => {
    const noise = 'std::cout << "noise";';
    const { cwd, file } = filledTemplate(game, "cpp", {
      "tsuro-paths": { clear: noise, exitOf: "return turns;", follow: "return false;" },
      ludo: { newGame: noise, toMove: "return 'A';", progress: "return token == 1 ? 1 : -1;" },
      tsuro: {
        newGame: noise,
        toMove: "return -1;",
        isOut: "return player > 0;",
        place: "return {1, 2, 7};",
        hasWon: "return player == 0;",
      },
    });
    execFileSync("g++", ["-std=c++11", "-Wall", "-Werror", "-o", "adapter", file], { cwd });
    expectAnswers(game, [join(cwd, "adapter")], cwd);
  });
});
