import { readdirSync, readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../input/input-error.js";
import { printable } from "../input/printable.js";
import { packageFile } from "../node/package-file.js";
import { UsageError } from "../node/usage-error.js";

/** The statuses with which a command ends. */
export const EXIT = { done: 0, wrongInput: 1, wrongCall: 2 };
const COMMANDS = new URL("commands/", import.meta.url);

/** Runs the command that some words call. It leaves its status in `process.exitCode`. */
export async function runCommand([called = "serve", ...options]: readonly string[]): Promise<void> {
  const { version, description } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const program = new Command("boardglass")
    .description(description)
    .version(version)
    .showHelpAfterError("Add --help to see how to call it.")
    .exitOverride();
  // With no command, or with nothing but a port, the notebook is served.
  const words = called.startsWith("--port") ? ["serve", called, ...options] : [called, ...options];
  try {
    await addCommands(program, words[0]);
    await program.parseAsync(withDashes(words, program), { from: "user" });
  } catch (error) {
    process.exitCode = report(error);
  }
}

/** Each file in commands/ is one command. Only the one that is called is loaded. */
async function addCommands(program: Command, called: string | undefined): Promise<void> {
  const files = readdirSync(COMMANDS).filter((file) => /^[a-z]+\.[jt]s$/.test(file));
  const named = files.filter((file) => file.slice(0, -3) === called);
  for (const file of named.length > 0 ? named : files.sort()) {
    const { define } = await import(new URL(file, COMMANDS).href);
    define(program);
  }
}

/**
 * PowerShell drops a bare `--` on its way to a command that npm has installed. So where a command
 * takes another command, such as `java -cp out Adapter`, that begins at its first word.
 */
function withDashes(words: readonly string[], program: Command): readonly string[] {
  const called = program.commands.find((command) => command.name() === words[0]);
  let before = called?.registeredArguments.findIndex((each) => each.name() === "command") ?? -1;
  for (let index = 1; before >= 0 && index < words.length && words[index] !== "--"; index++) {
    const word = words[index] as string;
    if (called?.options.some(({ long, required }) => required && long === word)) index++;
    else if (!word.startsWith("-") && before-- === 0) return words.toSpliced(index, 0, "--");
  }
  return words;
}

/** Tells the user of an error, and returns the status to end with. */
export function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.wrongCall;
  if (process.env.BOARDGLASS_TRACE) console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  const isExpected = error instanceof InputError || error instanceof UsageError;
  const hint = isExpected
    ? ""
    : "\nThis may be a fault in Boardglass. Set BOARDGLASS_TRACE=1 to see where.";
  console.error(`boardglass: ${printable(message)}${hint}`);
  return error instanceof UsageError ? EXIT.wrongCall : EXIT.wrongInput;
}
