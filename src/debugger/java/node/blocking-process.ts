import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from "node:worker_threads";
import { attempt } from "../../../moldable/reflect.js";

/** A thread that is waiting cannot read a pipe, so this one does it. It passes on the lines that are answers. */
const RELAY = `
  const { port, signal, command, words, options } = require("node:worker_threads").workerData;
  const tell = (message) => (port.postMessage(message), Atomics.add(signal, 0, 1), Atomics.notify(signal, 0));
  const child = require("node:child_process").spawn(command, words, { ...options, stdio: ["pipe", "pipe", "ignore"] });
  Atomics.store(signal, 1, child.pid ?? 0);
  child.stdin.on("error", () => undefined);
  for (const event of ["error", "close"]) child.on(event, () => (Atomics.store(signal, 1, 0), tell(null), port.close()));
  port.on("message", (line) => child.stdin.write(line + "\\n"));
  require("node:readline").createInterface(child.stdout)
    .on("line", (line) => line.startsWith("answer\\t") && tell(line.slice("answer\\t".length)));
`;

const [ANSWERS, PROCESS_ID] = [0, 1];

/** A process that answers each line with one that begins with `answer` and a tab. Its caller needs no promise. */
export class BlockingProcess {
  private readonly signal = new Int32Array(new SharedArrayBuffer(8));
  private readonly port: MessagePort;

  constructor(
    command: string,
    words: readonly string[],
    options: { cwd: string; env: NodeJS.ProcessEnv },
  ) {
    const { port1, port2: port } = new MessageChannel();
    this.port = port1;
    const workerData = { port, signal: this.signal, command, words, options };
    new Worker(RELAY, { eval: true, execArgv: [], workerData, transferList: [port] }).unref();
  }

  /** Its answer, null if it has ended, or undefined if it takes too long. */
  ask(line: string, seconds: number): string | null | undefined {
    const answers = Atomics.load(this.signal, ANSWERS);
    if (receiveMessageOnPort(this.port)) return null;
    this.port.postMessage(line);
    Atomics.wait(this.signal, ANSWERS, answers, 1000 * seconds);
    return receiveMessageOnPort(this.port)?.message;
  }

  /** Ends it, and waits for that, as Windows cannot remove a folder that a process is in. */
  close(): void {
    const [answers, id] = [
      Atomics.load(this.signal, ANSWERS),
      Atomics.load(this.signal, PROCESS_ID),
    ];
    if (id !== 0 && attempt(() => process.kill(id, "SIGKILL"), false))
      Atomics.wait(this.signal, ANSWERS, answers, 2000);
  }
}
