import type { Command } from "commander";
import { listenLocally, serveSite } from "../../node/local-server.js";
import { portOption, USUAL_PORT } from "../options.js";

/** `boardglass serve` */
export function define(program: Command): void {
  program
    .command("serve")
    .description("serve the notebook on this machine (the default command)")
    .addOption(portOption(`the port to listen on (default: ${USUAL_PORT}, or any that is free)`))
    .action(serve);
}

async function serve({ port }: { port?: number }): Promise<void> {
  const site = serveSite();
  const origin =
    port === undefined
      ? await listenLocally(site, USUAL_PORT).catch(() => listenLocally(site, 0))
      : await listenLocally(site, port);
  console.log(`${origin}/`);
  console.error("Open this address in a browser. Ctrl-C stops the server.");
}
