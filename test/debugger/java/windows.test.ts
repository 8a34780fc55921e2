// Windows' paths, on a made-up disk. The JDK's own programs are not run.
import { expect, test, vi } from "vitest";
import { environmentWith } from "../../../src/debugger/java/node/jdk.js";
import { jarsOn } from "../../../src/debugger/java/node/libraries/jars.js";
import { readProject } from "../../../src/debugger/java/node/project.js";

const HOME = String.raw`C:\Users\Zoë M\Ludo`;

vi.mock("node:path", async (original) => (await original()).win32);
vi.mock("node:fs", async () => {
  const { resolve } = await import("node:path");
  const files = {
    "C:\\Users\\Zoë M\\Ludo\\src\\main\\java\\game\\Game.java": "package game;\r\nclass Game {}",
    "C:\\Users\\Zoë M\\Ludo\\src\\test\\java\\game\\GameTest.java": "package game;",
    "C:\\Users\\Zoë M\\Ludo\\src\\main\\resources\\board.txt": "",
    "C:\\Users\\Zoë M\\Ludo\\lib\\dice.jar": "",
    "D:\\jars\\cup.jar": "",
  };
  const below = (path) =>
    Object.keys(files).flatMap((file) => {
      const folder = resolve(path).replace(/\\?$/, "\\");
      return file.startsWith(folder) ? file.slice(folder.length) : [];
    });
  const entry = (path) => ({ name: path.split("\\")[0], isDirectory: () => path.includes("\\") });
  return {
    existsSync: (path) => resolve(path) in files || below(path).length > 0,
    statSync: (path) => ({ size: 0, isDirectory: () => below(path).length > 0 }),
    readFileSync: (path) => Buffer.from(files[resolve(path)]),
    readdirSync: (path, { recursive }) => (recursive ? below(path) : below(path).map(entry)),
  };
});
vi.spyOn(process, "cwd").mockReturnValue(HOME);

test.each(["src", ".\\src\\", `${HOME}\\src`])("finds the program at %s", (path) => {
  expect(readProject([path])).toMatchObject({
    folder: `${HOME}\\src`,
    sources: [{ path: "main/java/game/Game.java", text: "package game;\nclass Game {}" }],
    homes: [HOME],
    resourceFolders: expect.arrayContaining([`${HOME}\\src\\main\\resources`]),
  });
});

test("splits a class path at semicolons, and hands it on outside the command line", () => {
  expect(environmentWith(jarsOn("lib\\dice.jar;D:\\jars\\*")).CLASSPATH).toBe(
    `${HOME}\\lib\\dice.jar;D:\\jars\\cup.jar`,
  );
  expect(() => jarsOn("lib\\dice.jar:D:\\jars\\cup.jar")).toThrow(/put ; between two/);
});
