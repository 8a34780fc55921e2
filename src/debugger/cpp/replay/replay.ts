// A recorded run of C++, with its memory at any step.
import * as v from "valibot";
import { InputError } from "../../../input/input-error.js";
import type { Recorded } from "../../recorded.js";
import type { Run } from "../../recording/language.js";
import { damaged, LogReader, required } from "../../recording/log-reader.js";
import { DESCRIPTION, type CppSite, type Description } from "../description.js";
import { LIVE, STACK_POINTER_OFFSET, type FrameEntry } from "../memory/blocks.js";
import type { Machine } from "../run/machine.js";
import type { Block, Copy, Frame, MemoryWrite, ProgramState, ReadableMemory } from "../state.js";
import { lengthOfNumber } from "../wasm/encoding.js";
import { UndoableCopy } from "./copy.js";
import { Events } from "./read-log.js";
import { recordedOf, sitesOf } from "./recorded.js";

export class Replay implements ProgramState {
  readonly description: Description;
  readonly recording: Recorded;
  readonly memory: ReadableMemory;
  private readonly copy: UndoableCopy;
  private readonly machine: Machine;
  private readonly events: Events;
  private readonly sites: readonly CppSite[];
  private readonly globals: ReadonlyMap<number | undefined, number>;

  constructor({ description: given, log }: Run) {
    const description = (this.description = v.parse(DESCRIPTION, given));
    if (!(log instanceof Uint8Array)) throw damaged();
    const { wasm, events } = partsOf(log);
    this.copy = new UndoableCopy(wasm, description);
    this.machine = this.copy.machine;
    this.memory = this.machine.memory;
    this.sites = description.functions.flatMap(({ sites }) => sites);
    this.globals = new Map(description.globals.map(({ variable, address }) => [variable, address]));
    this.events = new Events(new LogReader(events), sitesOf(description), this.machine);
    if (this.events.steps.length === 0)
      throw new InputError(
        `The program ended before its first step. ${description.outcome.ending.message}`.trim(),
      );
    this.recording = recordedOf(description, this.events);
    this.seek(this.recording.ending.step);
  }

  get step(): number {
    return this.machine.blocks.now;
  }

  seek(step: number): void {
    this.events.history.seek(step);
    const { blocks, memory } = this.machine;
    const { address } = blocks.arena[this.events.frames.at(step)] as FrameEntry;
    blocks.now = step;
    blocks.stackPointer = memory.view.getUint32(address + STACK_POINTER_OFFSET, true);
  }

  blockAt(address: number): Block | undefined {
    return this.machine.blocks.at(address);
  }

  movesBetweenRounds(variable: Block): boolean {
    const { frame, slot = 0 } = this.machine.blocks.slotOf(variable) ?? {};
    return !!frame && (!!frame.standsInFor || this.events.movedSlots.has(frame.probed.slots[slot]));
  }

  frameAt(step: number): Frame {
    const { trace } = this.recording;
    const { memory, blocks } = this.machine;
    const { address: frame, probed } = blocks.arena[this.events.frames.at(step)] as FrameEntry;
    const site = required(this.sites[trace.siteNumberAt(trace.anchorOf(step)) - 1]);
    const addressOf = (number = -1): number => {
      const { offset, isIndirect, liveFlag = 0 } = required(probed.slots[number]);
      const flag = memory.view.getUint32(frame + liveFlag, true);
      const address = flag > LIVE ? flag : frame + offset;
      return isIndirect ? memory.view.getUint32(address, true) : address;
    };
    const [exception, typeName = 0] = this.events.throws.get(step) ?? [];
    return {
      function: probed.function,
      site,
      variables: site.slots.map((slot) => ({
        variable: required(probed.slots[slot]?.variable),
        address: addressOf(slot),
      })),
      result: site.kind === "return" && !trace.isThrow(step) ? addressOf(probed.result) : undefined,
      thrown: exception ? { address: exception, mangled: memory.textAt(typeName) } : undefined,
    };
  }

  addressOfGlobal(variable: number): number | undefined {
    return this.globals.get(variable);
  }

  writesTo(address: number, size: number, until: number): Iterable<MemoryWrite> {
    return this.events.history.writesTo(address, size, until);
  }

  onCopy<Result>(work: (copy: Copy) => Result): Result {
    return this.copy.during(work);
  }
}

function partsOf(log: Uint8Array): { wasm: Uint8Array<ArrayBuffer>; events: Uint8Array } {
  const start = lengthOfNumber(log, 0);
  const end = start + new LogReader(log).number();
  return { wasm: new Uint8Array(log.subarray(start, end)), events: log.subarray(end) };
}
