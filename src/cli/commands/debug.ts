import type { Command } from "commander";
import type { TargetOptions } from "../../debugger/node/target.js";
import { listenGuarded } from "../../node/guarded-server.js";
import { serveSite } from "../../node/local-server.js";
import { ProjectWork } from "../../node/project-work.js";
import { portOption } from "../options.js";
import { targetOf, withTargetOptions } from "../target-options.js";

/** A steady port keeps the browser's cache, and finds the work that a closed tab could not send. */
const USUAL_PORT = 4748;

/** `boardglass debug` */
export function define(program: Command): void {
  withTargetOptions(program.command("debug"))
    .description("open your program in Java, C++ or TypeScript in the time-travel debugger")
    .addOption(portOption(`the port to listen on (default: ${USUAL_PORT}, or any that is free)`))
    .action(debug);
}

async function debug(words: string[], options: TargetOptions & { port?: number }): Promise<void> {
  const target = await targetOf(words, options);
  const { SharedViews } = await import("../../inspector/node/shared-views.js");
  const path = words[0] as string;
  const site = new SharedViews(path).serve(serveSite());
  const listener = await target.serve(new ProjectWork(path).serve(site));
  const root =
    options.port === undefined
      ? await listenGuarded(listener, USUAL_PORT).catch(() => listenGuarded(listener))
      : await listenGuarded(listener, options.port);
  console.log(`${root}notebook/debugger?served`);
  console.error(
    "Open this address in a browser. Run reads your files again. Ctrl-C stops the server.",
  );
}
