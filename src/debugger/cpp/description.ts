// What a recording says beside its log. It may come from anyone's file, so it has a schema.
import * as v from "valibot";
import { CLASS_FACTS } from "../recording/class-facts.js";
import { DEBUG_INFO } from "./debug-info/table.js";

/** The version of the description and the log. */
export const FORMAT = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A part of a frame that holds a variable or a temporary. */
const SLOT = v.object({
  offset: count,
  size: count,
  /** A place in `DebugInfo.variables`. */
  variable: v.optional(count),
  /** Whether the slot holds only the address of its variable. */
  isIndirect: v.optional(v.boolean()),
  /** If it lasts less long than its call: the offset of a word that is 1 while it lasts. */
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

/** A function of the program's own, with probes in it. */
const PROBED_FUNCTION = v.object({
  /** A place in `DebugInfo.functions`. */
  function: count,
  frameSize: count,
  slots: v.array(SLOT),
  /** The slot that holds the returned value at a site of the kind `return`. */
  result: v.optional(count),
  /** A function that the compiler wrote has none, and is not shown as a call. */
  sites: v.array(SITE),
});

/** Something in static memory: a variable, a literal or a vtable. */
const GLOBAL = v.object({
  symbol: v.string(),
  address: count,
  size: count,
  /** A place in `DebugInfo.variables`. */
  variable: v.optional(count),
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
});

export type Slot = v.InferOutput<typeof SLOT>;
export type CppSite = v.InferOutput<typeof SITE>;
export type ProbedFunction = v.InferOutput<typeof PROBED_FUNCTION>;
export type Global = v.InferOutput<typeof GLOBAL>;
export type Description = v.InferOutput<typeof DESCRIPTION>;
