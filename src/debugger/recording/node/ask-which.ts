import { once } from "node:events";
import { createInterface } from "node:readline";

/**
 * Lists some names at the terminal, and gives the one whose number is typed, or else the typed text.
 * Without a terminal, the answer is empty.
 */
export async function askWhich(what: string, names: readonly string[]): Promise<string> {
  if (!process.stdin.isTTY) return "";
  // The program reads the terminal next, so this must not take it over as a `Prompter` does.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const list = names.map((name, index) => `  ${index + 1}. ${name}\n`);
  process.stderr.write(`${list.join("")}Which ${what} is to run? `);
  // Ctrl-D ends the input without a line.
  const [line = ""] = await Promise.race([once(reader, "line"), once(reader, "close")]);
  reader.close();
  const answer = line.trim();
  return names[Number(answer) - 1] ?? answer;
}
