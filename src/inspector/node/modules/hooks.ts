// Teaches Node to import TypeScript, and to find "boardglass" wherever the user's file lies.
// The hooks wait for nothing, so they suit both `registerHooks` and the older `register`.
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { MessagePort } from "node:worker_threads";
import type { Compiled } from "./compiler.js";

const OUR_CODE = new URL("../../../", import.meta.url).href;

let reports: MessagePort;
let compiler: MessagePort | undefined;

/** Receives the port on which the inputs of each module are reported, so that they can be watched. */
export const initialize: InitializeHook<MessagePort> = (port) => {
  reports = port;
};

/** Resolves `boardglass` to the running copy. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const isOurs = /^boardglass(\/|$)/.test(specifier);
  return next(specifier, isOurs ? { ...context, parentURL: import.meta.url } : context);
};

/** Compiles the user's own modules, one by one. */
export const load: LoadHook = (url, context, next) => {
  const isTheirs =
    url.startsWith("file:") && !url.startsWith(OUR_CODE) && !url.includes("/node_modules/");
  if (!isTheirs || !/\.[cm]?[jt]sx?$/.test(url)) return next(url, context);
  const file = fileURLToPath(url);
  const isScript = /\.c?js$/.test(file);
  if (isScript && [...(context.conditions ?? [])].includes("require")) {
    reports.postMessage({ files: [file], missing: [] });
    return next(url, context);
  }
  const { inputs, source, isCommonJs, fault } = compileNow(file);
  reports.postMessage(inputs);
  if (fault) throw Object.assign(new Error(fault), { code: "DOES_NOT_COMPILE" });
  if (isScript && isCommonJs) return next(url, context);
  return { format: "module", source, shortCircuit: true };
};

function compileNow(file: string): Compiled {
  compiler ??= startCompiler();
  const isDone = new Int32Array(new SharedArrayBuffer(4));
  compiler.postMessage({ file, isDone });
  Atomics.wait(isDone, 0, 0);
  return receiveMessageOnPort(compiler)?.message;
}

function startCompiler(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  const options = { workerData: port2, transferList: [port2], execArgv: [] };
  new Worker(new URL("compiler-thread.js", import.meta.url), options).unref();
  return port1;
}
