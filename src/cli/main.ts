#!/usr/bin/env node
import { explanationOf } from "../node/files.js";
import { EXIT, report, runCommand } from "./run-command.js";

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit(EXIT.done);
  process.exit(report(explanationOf("the output cannot be written", error)));
});

await runCommand(process.argv.slice(2));
