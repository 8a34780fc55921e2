// The thread in which a program runs. It may wait for a line, while the command goes on serving.
import {
  parentPort,
  receiveMessageOnPort,
  workerData,
  type MessagePort,
} from "node:worker_threads";
import type { Linked } from "../build/link.js";
import { record, type Logged, type RecordOptions } from "../run/record.js";
import type { World } from "../run/world.js";
import { ProjectDisk } from "./disk.js";

export interface Job {
  readonly program: Linked;
  readonly options: RecordOptions;
  readonly args: readonly string[];
  readonly folder: string;
  readonly currentFolder: string;
  /** The command sets the first when it has sent input, and the second to stop the program. */
  readonly flags: Int32Array;
}

/** The command answers `wantsInput` with a text of whole lines, which is empty at the end of the input. */
export type Message =
  { readonly printed: Uint8Array } | { readonly wantsInput: true } | { readonly logged: Logged };

const ECHO_MILLISECONDS = 50;

class ThreadWorld implements World {
  readonly args: readonly string[];
  readonly disk: ProjectDisk;
  private lines: string[] = [];
  private isInputOver = false;
  private printed: Uint8Array[] = [];
  private echoedAt = 0;

  constructor(
    private readonly job: Job,
    private readonly port: MessagePort,
  ) {
    this.args = job.args;
    this.disk = new ProjectDisk(job.folder, job.currentFolder);
  }

  readLine(): string | undefined {
    if (this.lines.length > 0 || this.isInputOver) return this.lines.pop();
    const { flags } = this.job;
    this.echo();
    this.send({ wantsInput: true });
    Atomics.wait(flags, 0, 0);
    Atomics.store(flags, 0, 0);
    const text = (receiveMessageOnPort(this.port)?.message ?? "") as string;
    this.isInputOver = text === "";
    this.lines =
      text
        .replaceAll("\r\n", "\n")
        .match(/[^\n]*\n|[^\n]+/g)
        ?.reverse() ?? [];
    return this.lines.pop();
  }

  print(_stream: number, bytes: Uint8Array): void {
    this.printed.push(bytes);
  }

  isStopped(): boolean {
    if (Date.now() - this.echoedAt > ECHO_MILLISECONDS) this.echo();
    return Atomics.load(this.job.flags, 1) === 1;
  }

  echo(): void {
    if (this.printed.length > 0)
      this.send({ printed: new Uint8Array(Buffer.concat(this.printed.splice(0))) });
    this.echoedAt = Date.now();
  }

  private send(message: Message): void {
    this.port.postMessage(message);
  }
}

const job = workerData as Job;
const port = parentPort as MessagePort;
const world = new ThreadWorld(job, port);
const logged = record(job.program.wasm, job.program, world, job.options);
world.echo();
for (const path of [...world.disk.refused].slice(0, 3))
  logged.warnings.push(
    `The program could not open ${path}, as it may use only the files below its project's folder.`,
  );
port.postMessage({ logged } satisfies Message, [logged.log.buffer]);
