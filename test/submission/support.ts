import { readFileSync } from "node:fs";
import { readAssignment } from "../../src/submission/assignment.js";
import { checkFolder } from "../../src/submission/node/check-folder.js";
import { scratch } from "../support/cli.js";

export const assignment = (name) =>
  readAssignment(readFileSync(`assignments/${name}.json`, "utf8"));

/** The result for a folder with these files. */
export const checked = (files, name = "ludo") => checkFolder(scratch(files), assignment(name));

export const verdictIn = ({ requirements }, id) => requirements.find((each) => each.id === id);

export const statusesIn = ({ requirements }) =>
  Object.fromEntries(requirements.map(({ id, status }) => [id, status]));

const documented = (name, body) => `/** The ${name}. */\npublic class ${name} {\n${body}\n}\n`;

/** A hand-in that meets every requirement of Ludo but the tag, and earns no hint. */
export const COMPLETE = {
  "src/Board.java": documented("Board", "private Square[] squares;"),
  "src/Game.java": documented("Game", "private Board board; private Player player;"),
  "src/Player.java": documented("Player", "private Token token;"),
  "src/Square.java": documented("Square", "private int index;"),
  "src/Token.java": documented(
    "Token",
    `private int steps;
    /** Moves on. */
    public int move(int roll) { assert roll > 0; return steps += roll; }`,
  ),
  "src/BoardRenderer.java": documented(
    "BoardRenderer",
    `/** As text. */\npublic String render(Board board) { return "-"; }`,
  ),
  "test/RendererTest.java": `import org.junit.Test;
    import static org.junit.Assert.*;
    public class RendererTest {
      @Test public void renders() { assertEquals("-", new BoardRenderer().render(new Board())); }
    }`,
  "debugger.md": [1, 2, 3]
    .map((n) => `## Problem ${n}\n\nIt broke.\n\n![](shots/${n}.png)\n`)
    .join("\n"),
  "shots/1.png": "1",
  "shots/2.png": "2",
  "shots/3.png": "3",
  "initial_class_diagram_ex5.pdf": "%PDF",
  "Contributions.md": "# Exercise 5\n\nWe did all of it together.\n",
};

/** The same files in a folder. */
export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

/** The same files without some. */
export const without = (files, ...paths) =>
  Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));
