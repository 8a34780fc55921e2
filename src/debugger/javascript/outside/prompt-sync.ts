import type { Run } from "../run/run.js";

interface Options {
  readonly ask?: string;
  readonly value?: string;
}

/** The package `prompt-sync`. The real one draws its line again at each key, which no log can show. */
export function promptSyncOn({ keyboard, probe }: Run): unknown {
  const prompt = (...given: (string | Options | undefined)[]): string | null => {
    const options = given.find((each) => typeof each === "object");
    const [ask = options?.ask, value = options?.value] = given.filter((each) => each !== options);
    if (ask) probe.print(String(ask));
    const line = String(keyboard.read());
    // The package echoes what it reads, wherever that comes from.
    if (!keyboard.isTyped) probe.print(line.replace(/\r?\n?$/, "\n"));
    if (!line) return probe.refuse("The program asks for a line, but its input has ended.");
    return line.replace(/\r?\n$/, "") || String(value ?? "");
  };
  return () => Object.assign(prompt, { hide: (ask: string) => prompt(ask) });
}
