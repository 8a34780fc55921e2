// Node's hooks cannot wait for a promise, and esbuild's plugins need one. So this thread compiles,
// while the hook sleeps.
import { workerData, type MessagePort } from "node:worker_threads";
import { compileModule } from "./compiler.js";

const port: MessagePort = workerData;

port.on("message", async ({ file, isDone }: { file: string; isDone: Int32Array }) => {
  port.postMessage(await compileModule(file));
  Atomics.store(isDone, 0, 1);
  Atomics.notify(isDone, 0);
});
