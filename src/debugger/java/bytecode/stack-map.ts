// The types that the JVM's verifier expects at each jump target. Probes change none, but move them.
import { u2, type ByteReader } from "./bytes.js";

const KIND = { oneOnStack: 247, same: 251, full: 255 };
const TYPE = { uninitialisedThis: 6, object: 7, uninitialised: 8 };

/** An object's operand is its class. An uninitialised one's is the offset of its `new`. */
type VerifiedType = readonly [tag: number, operand?: number];

export interface StackFrame {
  readonly at: number;
  /** Always one of the long forms, in which any distance fits. */
  readonly kind: number;
  /** A full frame has two lists, of the variables and of the stack. */
  readonly types: readonly (readonly VerifiedType[])[];
}

export function readFrames(reader: ByteReader): StackFrame[] {
  const readType = (): VerifiedType => {
    const tag = reader.u1();
    return tag >= TYPE.object ? [tag, reader.u2()] : [tag];
  };
  let at = -1;
  return reader.list(() => {
    const first = reader.u1();
    const kind = first < 64 ? KIND.same : first < 128 ? KIND.oneOnStack : first;
    at += 1 + (first < 128 ? first % 64 : reader.u2());
    if (kind === KIND.full)
      return { at, kind, types: [reader.list(readType), reader.list(readType)] };
    const count = kind === KIND.oneOnStack ? 1 : Math.max(0, kind - KIND.same);
    return { at, kind, types: [reader.list(readType, count)] };
  });
}

/** The frame of a handler that uses no variable. One before `super(…)` must say that `this` is unfinished. */
export function handlerFrame(at: number, throwable: number, isBeforeSuper: boolean): StackFrame {
  const variables: VerifiedType[] = isBeforeSuper ? [[TYPE.uninitialisedThis]] : [];
  return { at, kind: KIND.full, types: [variables, [[TYPE.object, throwable]]] };
}

export function writeFrames(
  frames: readonly StackFrame[],
  movedNew: (offset: number) => number,
): number[] {
  const writeType = ([tag, operand]: VerifiedType): number[] =>
    operand === undefined ? [tag] : [tag, ...u2(tag === TYPE.object ? operand : movedNew(operand))];
  const writeFrame = ({ at, kind, types }: StackFrame, index: number): number[] => [
    kind,
    ...u2(at - (frames[index - 1]?.at ?? -1) - 1),
    ...types.flatMap((list) => [
      ...(kind === KIND.full ? u2(list.length) : []),
      ...list.flatMap(writeType),
    ]),
  ];
  return [...u2(frames.length), ...frames.flatMap(writeFrame)];
}
