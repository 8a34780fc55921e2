import type { Fault } from "../description.js";
import type { FrameEntry, HeapEntry } from "../memory/blocks.js";

/** Why a machine cannot go on. */
export type Limit = "depth" | "memory" | "filesystem";

/** Hears all that a machine does: the writer of a log, or the keeper of a copy. It may halt the machine. */
export interface Observer {
  /** Before some bytes, or their `SET` or `REMOVED` marks, change. A write is one that the program makes. */
  changing(address: number, size: number, isWrite: boolean): void;
  /** The new last entry of the arena. */
  added(entry: HeapEntry | FrameEntry): void;
  /** This and `entered` take a place in the arena. */
  freed(entry: number): void;
  /** Only of calls that are shown. */
  entered(frame: number): void;
  left(): void;
  stepped(site: number): void;
  /** The exception, and the name of its type. */
  thrown(address: number, typeName: number): void;
  /** From time to time, with the work that was done meanwhile, in calls and rounds of loops. */
  worked(amount: number): void;
  /** If it returns, the program goes on. */
  fault(fault: Fault): void;
  /** A fault, or the like, after which no program can go on. */
  failed(fault: Fault, exception?: number): never;
  reached(limit: Limit): never;
}
