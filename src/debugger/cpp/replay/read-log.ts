import { Column } from "../../recording/changes/column.js";
import { LIMITS } from "../../recording/limits.js";
import { damaged, required, type LogReader } from "../../recording/log-reader.js";
import { Output } from "../../recording/output.js";
import { TraceBuilder } from "../../recording/trace-builder.js";
import { THROW, type Site } from "../../site.js";
import type { ProbedFunction, Slot } from "../description.js";
import { EVENT } from "../events.js";
import {
  ALLOCATORS,
  newFrame,
  newStandIn,
  type FrameEntry,
  type HeapEntry,
} from "../memory/blocks.js";
import { MEMORY_LIMIT } from "../memory/regions.js";
import type { Machine } from "../run/machine.js";
import { MemoryHistory } from "./history.js";

/** A call that is under way. */
interface Call {
  readonly caller: Call | undefined;
  readonly frame: number;
  readonly probed: ProbedFunction;
  readonly firstSite: number;
  cause: number;
}

/** What happened in a run. It fills the arena of a machine, whose memory it leaves as the run did. */
export class Events {
  readonly steps: TraceBuilder;
  readonly output = new Output();
  readonly history: MemoryHistory;
  /** For each step, its frame's place in the arena. */
  readonly frames = new Column();
  /** The addresses of each exception and of its type's name, by the step that throws it. */
  readonly throws = new Map<number, readonly [number, number]>();
  /** Those that have had a stand-in. */
  readonly movedSlots = new Set<Slot | undefined>();
  private call: Call | undefined;
  /** The trace numbers the sites of all functions in a row, from 1. */
  private readonly firstSites = new Map<ProbedFunction, number>();

  constructor(
    private readonly reader: LogReader,
    sites: readonly Site[],
    private readonly machine: Machine,
  ) {
    this.steps = new TraceBuilder(sites);
    this.history = new MemoryHistory(machine.memory);
    machine.program.functions.reduce(
      (first, each) => (this.firstSites.set(each, first), first + each.sites.length),
      1,
    );
    while (!reader.isOver) this.read(reader.number());
  }

  /** The statement that is running. A throw belongs to it, and is not a cause of its own. */
  private get cause(): number {
    return this.call?.cause ?? -1;
  }

  private read(event: number): void {
    const { reader, steps } = this;
    const { blocks } = this.machine;
    const { arena } = blocks;
    if (event >= EVENT.firstStep) return this.stepAt(event - EVENT.firstStep);
    switch (event) {
      case EVENT.changes:
        return this.history.read(
          reader,
          this.cause < 0 ? Math.max(0, steps.length - 1) : this.cause,
        );
      case EVENT.enter:
        return this.enter(reader.number());
      case EVENT.leave:
        this.call = this.call?.caller;
        return steps.leave();
      case EVENT.frame:
        return this.add(newFrame(blocks.top + reader.number(), this.readFunction()));
      case EVENT.standIn:
        return this.addStandIn(blocks.top + reader.number(), this.readFunction(), reader.number());
      case EVENT.allocate:
        return this.allocate(blocks.top + reader.number());
      case EVENT.free:
        Object.assign(required(arena[arena.length - 1 - reader.number()]), {
          freedAt: Math.max(0, this.cause),
          deadFrom: steps.length,
        });
        return;
      case EVENT.print:
        return this.output.print(
          reader.number(),
          new Uint8Array(reader.list(() => reader.number())),
          steps,
        );
      case EVENT.throw:
        this.throws.set(steps.length, [reader.number(), reader.number()]);
        return this.step(THROW);
      default:
        throw damaged();
    }
  }

  private readFunction(): ProbedFunction {
    return required(this.machine.program.functions[this.reader.number()]);
  }

  private addStandIn(address: number, probed: ProbedFunction, slot: number): void {
    this.add(newStandIn(address, probed, slot));
    this.movedSlots.add(probed.slots[slot]);
  }

  private enter(frame: number): void {
    const probed = required((this.machine.blocks.arena[frame] as FrameEntry | undefined)?.probed);
    const firstSite = required(this.firstSites.get(probed));
    this.call = { caller: this.call, frame, probed, firstSite, cause: this.cause };
    this.steps.enter();
  }

  /** By its number in the running function. */
  private stepAt(site: number): void {
    const call = required(this.call);
    if (site >= call.probed.sites.length) throw damaged();
    call.cause = this.steps.length;
    this.step(call.firstSite + site);
  }

  private step(site: number): void {
    if (this.steps.length > 2 * LIMITS.steps) throw damaged();
    this.steps.step(site);
    this.history.addStep();
    this.frames.push(required(this.call).frame);
  }

  private allocate(address: number): void {
    const { reader } = this;
    const [size, by, type, cookie] = [
      reader.number(),
      required(ALLOCATORS[reader.number()]),
      reader.number() - 1,
      reader.number(),
    ];
    const [madeAt, liveFrom] = [Math.max(0, this.cause), this.steps.length];
    this.add({
      address,
      size,
      by,
      type: type < 0 ? undefined : type,
      cookie,
      madeAt,
      liveFrom,
      freedAt: undefined,
      deadFrom: undefined,
    });
  }

  private add(entry: HeapEntry | FrameEntry): void {
    const { blocks, memory } = this.machine;
    if (entry.address + entry.size > MEMORY_LIMIT) throw damaged();
    memory.growTo(entry.address + entry.size);
    blocks.arena.push(entry);
  }
}
