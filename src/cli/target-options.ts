// What `debug` and `trace` both take.
import type { Command } from "commander";
import type { Target, TargetOptions } from "../debugger/node/target.js";
import { UsageError, wholeNumberOption } from "../node/usage-error.js";
import { wordList } from "./options.js";

/** Adds the arguments and options that say what is to be run. */
export function withTargetOptions(command: Command): Command {
  return command
    .usage("[options] <paths...> [-- the program's arguments]")
    .argument(
      "<paths...>",
      "a TypeScript or JavaScript file, a folder or file of Java or C++, or a .bgrun",
    )
    .option("--test <name>", "run only the test of this name; in Java, Class#method")
    .option("--steps-into-libraries", "TypeScript: step through the code of packages too")
    .option("--main <class>", "Java: the class whose main is run; C++: its file")
    .option("--keep-going", "C++: record on after a memory fault")
    .option("--class-path <paths>", "Java: jars and class folders, beside those in lib/")
    .option("--input <file>", "what the program reads, in place of the terminal")
    .option(
      "--seed <number>",
      "Java: make new Random() and Math.random() repeatable",
      wholeNumberOption(0, Number.MAX_SAFE_INTEGER),
    )
    .option(
      "--skip <class>",
      "Java: run a class or a package without steps; may be repeated",
      wordList,
    );
}

/** The target that a call names. */
export async function targetOf(
  words: readonly string[],
  options: Omit<TargetOptions, "args">,
): Promise<Target> {
  // Commander drops the `--`, and hands over the words on both sides of it as one list.
  const dashes = process.argv.indexOf("--");
  const args = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const paths = words.slice(0, words.length - args.length);
  if (paths.length === 0) throw new UsageError("name what is to be run before the --");
  const { targetAt } = await import("../debugger/node/target.js");
  return targetAt(paths, { ...options, args });
}
