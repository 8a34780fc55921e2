import Module, { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { MessageChannel, receiveMessageOnPort } from "node:worker_threads";
import { InputError } from "../../../input/input-error.js";
import type { Inputs } from "./compiler.js";
import * as hooks from "./hooks.js";
import { describeFailure } from "../stack.js";

/** What Node's own types lack: a function of Node 22.15, and one that is not official. */
const NodeModule = Module as typeof Module & {
  registerHooks?(given: Pick<typeof hooks, "load" | "resolve">): void;
  _resolveFilename(name: string, ...rest: unknown[]): string;
};

/** Imports the user's modules into this process, and tells what they are made of. */
export class ModuleLoader {
  private readonly channel = new MessageChannel();

  constructor(private readonly onInputs: (inputs: Inputs) => void) {
    const { port1, port2 } = this.channel;
    port1.on("message", onInputs);
    if (NodeModule.registerHooks) {
      hooks.initialize(port2);
      NodeModule.registerHooks({ load: hooks.load, resolve: hooks.resolve });
    } else {
      NodeModule.register("./hooks.js", import.meta.url, { data: port2, transferList: [port2] });
    }
    letRequireFindUs();
  }

  /** Runs a module, and returns its exports. */
  async run(file: string): Promise<Record<string, unknown>> {
    try {
      const entries = Object.entries(await import(pathToFileURL(file).href));
      return Object.fromEntries(entries.filter(([name]) => name !== "module.exports"));
    } catch (error) {
      throw new InputError(describeFailure(error, file));
    } finally {
      this.takeReports();
    }
  }

  /** Reports that are still on their way must be known before the outcome is. */
  private takeReports(): void {
    for (let report; (report = receiveMessageOnPort(this.channel.port1));) {
      this.onInputs(report.message);
    }
  }
}

/** `require` does not heed the place from which a hook resolves, so its own resolver is wrapped. */
function letRequireFindUs(): void {
  const { resolve } = createRequire(import.meta.url);
  const entries = ["boardglass", "boardglass/node", "boardglass/text"];
  const ours = new Map(entries.map((name) => [name, resolve(name)]));
  const original = NodeModule._resolveFilename.bind(NodeModule);
  NodeModule._resolveFilename = (name, ...rest) => ours.get(name) ?? original(name, ...rest);
}
