// Runs a program once, and writes its log.
import { counted } from "../../../moldable/label.js";
import { INTERRUPTED } from "../../recorded.js";
import { LIMITS, STOPPED_AT } from "../../recording/limits.js";
import { ByteWriter } from "../bytes.js";
import type { CppSite, Fault, Outcome } from "../description.js";
import { EVENT } from "../events.js";
import { ALLOCATORS, type FrameEntry, type HeapEntry } from "../memory/blocks.js";
import { MEMORY_LIMIT } from "../memory/regions.js";
import { Changes } from "./changes.js";
import { listLeaks } from "./leaks.js";
import { Machine, type ProgramFacts } from "./machine.js";
import type { Limit, Observer } from "./observer.js";
import { trap } from "./sandbox.js";
import { System, type SystemListener } from "./system.js";
import type { World } from "./world.js";

/** Beside those of every language: the calls and rounds without a step, and the bytes written to files. */
const OWN_LIMITS = { work: 300_000_000, writtenBytes: 100_000_000 };
const MAX_FAULTS = 50;

const STOPPED = {
  ...STOPPED_AT,
  steps: `Stopped after ${counted(LIMITS.steps, "step")}, the most that a recording holds. Does a loop never end?`,
  bytes: `Stopped at ${LIMITS.bytes / 1e6} MB of values, the most that a recording holds.`,
  objects: `Stopped after ${counted(LIMITS.objects, "allocation")}, the most that a recording holds. Does a loop allocate without end?`,
  memory: `Stopped at ${MEMORY_LIMIT >> 20} MB of allocations, freed or not, the most that a recording holds. Does a loop allocate without end, or is a size far too large?`,
  work: "Stopped in a statement that does not come to an end. Does a loop never end?",
  filesystem:
    "Stopped where std::filesystem throws a filesystem_error, which the debugger cannot do. Pass it a std::error_code instead.",
  writtenBytes: `Stopped after writing ${OWN_LIMITS.writtenBytes / 1e6} MB to files. Does a loop write without end?`,
};

export interface RecordOptions {
  /** Whether to go on after a fault, where that is possible. */
  readonly keepGoing?: boolean;
  /** Whether the output shows each line of the input, as a terminal would. */
  readonly isTyped?: boolean;
  readonly limits?: Partial<typeof LIMITS & typeof OWN_LIMITS>;
}

export interface Logged {
  readonly log: Uint8Array<ArrayBuffer>;
  readonly outcome: Outcome;
  readonly warnings: string[];
}

export function record(
  wasm: Uint8Array<ArrayBuffer>,
  program: ProgramFacts,
  world: World,
  options: RecordOptions = {},
): Logged {
  return new Recorder(wasm, program, world, options).run();
}

class Recorder implements Observer, SystemListener {
  private readonly log = new ByteWriter();
  private readonly machine: Machine;
  private readonly system: System;
  private readonly changes: Changes;
  private readonly limits: typeof LIMITS & typeof OWN_LIMITS;
  private readonly used = { work: 0, writtenBytes: 0, prints: 0, printedBytes: 0, objects: 0 };
  private readonly warnings = new Set<string>();
  private ending: Outcome["ending"] | undefined;
  /** The first at each site. */
  private readonly faults = new Map<CppSite | undefined, Outcome["faults"][number]>();
  /** The site that made each entry of the arena. */
  private readonly allocationSites: (CppSite | undefined)[] = [];
  /** How far the run had come when each exception was last thrown. */
  private readonly throws = new Map<number, { length: number; steps: number }>();
  private lastPrint = -1;
  private top: number;

  constructor(
    wasm: Uint8Array<ArrayBuffer>,
    program: ProgramFacts,
    private readonly world: World,
    private readonly options: RecordOptions,
  ) {
    this.limits = { ...LIMITS, ...OWN_LIMITS, ...options.limits };
    this.system = new System(() => this.machine, world, this);
    this.machine = new Machine(wasm, program, this, (name) => this.system.functionNamed(name));
    const { memory, blocks } = this.machine;
    const variables = program.globals.filter(({ variable }) => variable !== undefined);
    const ownWords = new Uint8Array(blocks.staticEnd >> 2);
    for (const { address, size } of variables)
      ownWords.fill(1, address >> 2, (address + size + 3) >> 2);
    this.changes = new Changes(memory, (address) => ownWords[address >> 2] !== 0);
    this.top = blocks.top;
    this.log.number(wasm.length);
    this.log.bytes(wasm);
  }

  run(): Logged {
    const { exports } = this.machine.sandbox;
    this.untilEnding(() => (exports._start(), this.exited(0)));
    // Only an exception gets out of that without an ending.
    if (!this.ending) this.untilEnding(() => exports.__bg_terminate());
    this.system.close();
    const ending = this.ending ?? {
      kind: "threw",
      message: "an exception that nothing catches.",
      places: [],
    };
    const faults = [...this.faults.values()].filter(({ step }) => step < this.machine.blocks.now);
    const leaks = ending.kind === "finished" ? listLeaks(this.machine, this.allocationSites) : [];
    return {
      log: this.log.written,
      outcome: { ending, faults, leaks },
      warnings: [...this.warnings],
    };
  }

  changing(address: number, size: number, isWrite: boolean): void {
    this.changes.touch(address, size, isWrite);
  }

  added(entry: HeapEntry | FrameEntry): void {
    const { blocks } = this.machine;
    const distance = entry.address - this.top;
    this.top = blocks.top;
    this.allocationSites.push(this.site);
    if ("probed" in entry) return this.addFrame(entry, distance);
    this.write(
      EVENT.allocate,
      distance,
      entry.size,
      ALLOCATORS.indexOf(entry.by),
      (entry.type ?? -1) + 1,
      entry.cookie,
    );
    this.use("objects", 1);
  }

  freed(entry: number): void {
    this.write(EVENT.free, this.machine.blocks.arena.length - 1 - entry);
  }

  entered(frame: number): void {
    this.changes.writeTo(this.log);
    this.log.number(EVENT.enter);
    this.log.number(frame);
  }

  left(): void {
    this.changes.writeTo(this.log);
    this.log.number(EVENT.leave);
  }

  stepped(site: number): void {
    const { log, limits } = this;
    this.changes.writeTo(log);
    log.number(EVENT.firstStep + site);
    this.used.work = 0;
    if (++this.machine.blocks.now >= limits.steps) this.stop(STOPPED.steps);
    if (log.length > limits.bytes) this.stop(STOPPED.bytes);
  }

  thrown(address: number, typeName: number): void {
    this.addThrow(address, typeName);
    this.throws.set(address, { length: this.log.length, steps: this.machine.blocks.now });
  }

  worked(amount: number): void {
    if ((this.used.work += amount) > this.limits.work) this.stop(STOPPED.work);
    if (amount > 1000 && this.world.isStopped()) this.stop(INTERRUPTED);
  }

  fault(fault: Fault): void {
    if (!this.options.keepGoing) this.failed(fault);
    if (this.faults.size < MAX_FAULTS && !this.faults.has(this.site))
      this.faults.set(this.site, { step: Math.max(0, this.machine.calls.cause), ...fault });
  }

  failed(fault: Fault, exception = 0): never {
    const thrown = this.throws.get(exception);
    // Under g++ nothing is unwound for an exception that nothing catches, so the run ends at the throw.
    if (thrown) [this.log.length, this.machine.blocks.now] = [thrown.length, thrown.steps];
    else this.addThrow(0, 0);
    return this.end({ kind: "threw", ...fault });
  }

  reached(limit: Limit): never {
    return this.stop(STOPPED[limit]);
  }

  printed(stream: number, bytes: Uint8Array): void {
    this.addOutput(stream, bytes);
    this.world.print(stream, bytes);
  }

  wrote(bytes: number): void {
    this.use("writtenBytes", bytes);
  }

  readLine(): string | undefined {
    const line = this.world.readLine();
    if (this.world.isStopped()) this.stop(INTERRUPTED);
    if (line && this.options.isTyped) this.addOutput(0, new TextEncoder().encode(line));
    return line;
  }

  warn(message: string): void {
    if (this.warnings.size < 10) this.warnings.add(message);
  }

  exited(status: number): never {
    if (status !== 0) this.warnings.add(`The program exits with status ${status}.`);
    return this.end({ kind: "finished", message: "", places: [] });
  }

  private get site(): CppSite | undefined {
    return this.machine.calls.stack.findLast(({ site }) => site)?.site;
  }

  private untilEnding(work: () => void): void {
    try {
      try {
        work();
      } catch (error) {
        if (!this.ending && error instanceof Error) this.machine.fail(error);
      }
    } catch (error) {
      if (!this.ending) throw error;
    }
  }

  private addFrame(frame: FrameEntry, distance: number): void {
    const [probed, slot] = frame.standsInFor ?? [frame.probed];
    const number = this.machine.program.functions.indexOf(probed);
    if (slot === undefined) this.write(EVENT.frame, distance, number);
    else this.write(EVENT.standIn, distance, number, slot);
  }

  /** A throw is a step of its own, so that it can follow the steps of a call on the same line. */
  private addThrow(address: number, typeName: number): void {
    const { calls, blocks } = this.machine;
    if (!calls.stack.findLast(({ frame }) => frame.probed.sites.length > 0)?.site) return;
    this.changes.writeTo(this.log);
    this.write(EVENT.throw, address, typeName);
    blocks.now++;
  }

  private addOutput(stream: number, bytes: Uint8Array): void {
    const { now } = this.machine.blocks;
    this.use("printedBytes", bytes.length);
    this.use("prints", Number(now !== this.lastPrint));
    this.lastPrint = now;
    this.write(EVENT.print, stream, bytes.length);
    for (const byte of bytes) this.log.number(byte);
  }

  private write(...numbers: number[]): void {
    for (const number of numbers) this.log.number(number);
  }

  private use(limit: keyof Recorder["used"], amount: number): void {
    if ((this.used[limit] += amount) > this.limits[limit]) this.stop(STOPPED[limit]);
  }

  private stop(message: string): never {
    return this.end({ kind: "stopped", message, places: [] });
  }

  private end(ending: Outcome["ending"]): never {
    this.ending ??= ending;
    return trap();
  }
}
