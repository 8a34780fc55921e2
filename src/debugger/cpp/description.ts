// What a recording says beside its log. It may come from anyone's file, so it has a schema.
import * as v from "valibot";
import { CLASS_FACTS } from "../recording/class-facts.js";
import { DEBUG_INFO } from "./debug-info/table.js";

/** The version of the description and the log. */
export const FORMAT = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31));

/** A part of a frame that holds a variable or a temporary. */
const SLOT = v.object({
  offset: count,
  size: count,
  /** A place in `DebugInfo.variables`. */
  variable: v.optional(count),
  /** Whether the slot holds only the address of its variable. */
  isIndirect: v.optional(v.boolean()),
  /** Of a parameter: which of the function's arguments in WebAssembly it gets. */
  argument: v.optional(count),
  /** If it lasts less long than its call: the offset of a word. That word is 0, `LIVE`, or the address that the slot has moved to. */
  liveFlag: v.optional(count),
});

const SITE = v.object({
  file: v.string(),
  line: count,
  kind: v.picklist(["statement", "return", "end"]),
  /** A place in `DebugInfo.scopes`. */
  scope: count,
  /** The slots of the variables in scope, outermost first. */
  slots: v.array(count),
  /** Whether each round of a loop begins here. */
  beginsRound: v.optional(v.boolean()),
});

/** The type of the object or of each item, and how many bytes precede the first. */
const NEW_EXPRESSION = v.object({ type: count, cookie: count });

/** A function of the program's own, with probes in it. */
const PROBED_FUNCTION = v.object({
  /** A place in `DebugInfo.functions`. */
  function: count,
  /** The value of a pointer to it. */
  pointer: count,
  frameSize: count,
  slots: v.array(SLOT),
  /** Whether it takes the address of a variable, so that a pointer may outlive the call. */
  takesAddresses: v.optional(v.boolean()),
  /** The slot that holds the returned value at a site of the kind `return`. */
  result: v.optional(count),
  /** A function that the compiler wrote has none, and is not shown as a call. */
  sites: v.array(SITE),
  news: v.array(NEW_EXPRESSION),
  /** The expressions that its probes name, such as `card.ports`. */
  names: v.array(v.string()),
});

/** Something in static memory: a variable, a literal or a vtable. */
const GLOBAL = v.object({
  symbol: v.string(),
  address: count,
  size: count,
  /** A place in `DebugInfo.variables`. */
  variable: v.optional(count),
});

/** Something that went wrong, and the steps that led to it, such as the one that freed a block. */
const FAULT = v.object({
  message: v.string(),
  places: v.array(v.object({ label: v.string(), step: count })),
});

/** What the run came to. */
const OUTCOME = v.object({
  ending: v.object({ kind: v.picklist(["finished", "threw", "stopped"]), ...FAULT.entries }),
  /** Those that the run went on after. */
  faults: v.array(v.object({ step: count, ...FAULT.entries })),
  /** The allocations that were lost, by the line that made them: the first such step, and what they are. */
  leaks: v.array(v.object({ step: count, text: v.string() })),
});

export const DESCRIPTION = v.object({
  files: v.record(v.string(), v.string()),
  entry: v.string(),
  facts: v.array(CLASS_FACTS),
  debugInfo: DEBUG_INFO,
  functions: v.array(PROBED_FUNCTION),
  globals: v.array(GLOBAL),
  /** The program's functions by their names for the linker, each with the value of a pointer to it. */
  functionPointers: v.array(v.tuple([v.string(), count])),
  /** Where the build or the run differs from one under g++. */
  warnings: v.array(v.string()),
  outcome: OUTCOME,
});

export type Slot = v.InferOutput<typeof SLOT>;
export type NewExpression = v.InferOutput<typeof NEW_EXPRESSION>;
export type CppSite = v.InferOutput<typeof SITE>;
export type ProbedFunction = v.InferOutput<typeof PROBED_FUNCTION>;
export type Fault = v.InferOutput<typeof FAULT>;
export type Outcome = v.InferOutput<typeof OUTCOME>;
export type Global = v.InferOutput<typeof GLOBAL>;
export type Description = v.InferOutput<typeof DESCRIPTION>;
