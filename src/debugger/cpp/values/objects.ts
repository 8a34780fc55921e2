// What makes an object one and the same at every step: its address, its class and the variable that it lies in.
import type { Type } from "../debug-info/types.js";
import type { Block } from "../state.js";
import { NoValue, type Place } from "./operand.js";
import { unknownParts } from "./parts.js";
import type { TypedMemory } from "./typed-memory.js";
import { CppObject, type Parts, type Shape } from "./value.js";

/** Beyond these, the objects of earlier steps are forgotten. Their ids are not. */
const MAX_KEPT = 200_000;

/** A copy of memory, whose objects must outlast it. */
export interface CopyOf {
  readonly originals: Objects;
  /** What their own `toString()` gave, by their ids. */
  readonly texts: Map<number, string | undefined>;
  isOver: boolean;
}

export class Objects {
  private readonly ids: Map<string, number>;
  private readonly shapes: Map<string, Shape>;
  private readonly kept = new Map<string, CppObject>();
  private step = -1;

  constructor(
    private readonly memory: TypedMemory,
    private readonly read: (place: Place, kind: Shape["kind"]) => Parts,
    private readonly copy?: CopyOf,
  ) {
    this.ids = copy?.originals.ids ?? new Map();
    this.shapes = copy?.originals.shapes ?? new Map();
  }

  at(place: Place, kind: Shape["kind"]): CppObject {
    const { state } = this.memory;
    if (this.step !== state.step && this.kept.size > MAX_KEPT) this.kept.clear();
    this.step = state.step;
    const block = state.blockAt(place.address);
    const where = `${place.address} ${block?.variable ?? ""} `;
    return entry(this.kept, where + keyOf(place.type), () => {
      const { copy, ids } = this;
      const className = place.type.plain.name.replace(/^const |(?<=\[)\d+(?=\])/g, "");
      const shape = entry(this.shapes, keyOf(place.type), () => ({ className, kind }));
      const id = entry(ids, where + keyOf(firstBaseOf(place.type)), () => ids.size);
      const parts = this.readerOf(place, kind, block?.variable);
      const copied = copy && { text: () => copy.texts.get(id) };
      return new CppObject(id, shape, place, storageOf(block), parts, copied);
    });
  }

  /** Reads an object once at each step. */
  private readerOf(place: Place, kind: Shape["kind"], variable: number | undefined): () => Parts {
    const { memory } = this;
    const readNow = (): Parts => {
      try {
        const isStillThere = memory.blockOf(place.address, 0).variable === variable;
        return isStillThere ? this.read(place, kind) : unknownParts("it has gone out of scope");
      } catch (error) {
        if (error instanceof NoValue) return unknownParts(error.message);
        throw error;
      }
    };
    let latest: { step: number; parts: Parts } | undefined;
    return () => {
      const { step } = memory.state;
      if (this.copy?.isOver) return latest?.parts ?? unknownParts("it is too far from the result");
      if (latest?.step !== step) latest = { step, parts: readNow() };
      return latest.parts;
    };
  }
}

function storageOf(block: Block | undefined): CppObject["storage"] {
  if (block?.allocation?.by === "alloca") return "stack";
  return block?.kind === "library" ? undefined : block?.kind;
}

/** While its base is being constructed, an object may be known as no more than that. */
function firstBaseOf(type: Type): Type {
  const base = type.bases.find(({ offset, isVirtual }) => offset === 0 && !isVirtual);
  return base?.type.class?.place ? firstBaseOf(base.type) : type;
}

/** Lambdas have no names, so their lines tell them apart. */
function keyOf({ class: info, plain }: Type): string {
  return info?.name || plain.name.replace(/^const /, "") + (info?.place?.line ?? "");
}

function entry<Held>(map: Map<string, Held>, key: string, make: () => Held): Held {
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Held;
}
