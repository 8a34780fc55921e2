import { attempt } from "../../../moldable/reflect.js";
import type { Run } from "../run/run.js";

type Check = (value: unknown) => boolean;

const TYPED_ARRAYS = `Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float16 Float32 Float64
  BigInt64 BigUint64`.split(/\s+/);

/** Node's `util.types`: what a value is inside, whatever its prototype claims. */
export function typeChecksOn({ coroutines }: Run): Record<string, Check> {
  const boxes = {
    isNumberObject: accepts(Number.prototype, "valueOf"),
    isStringObject: accepts(String.prototype, "valueOf"),
    isBooleanObject: accepts(Boolean.prototype, "valueOf"),
    isBigIntObject: accepts(BigInt.prototype, "valueOf"),
    isSymbolObject: accepts(Symbol.prototype, "valueOf"),
  };
  const isArrayBuffer = accepts(ArrayBuffer.prototype, "byteLength");
  const isView =
    (tag: string): Check =>
    (value) =>
      ArrayBuffer.isView(value) && tagOf(value) === tag;
  return {
    ...boxes,
    ...Object.fromEntries(TYPED_ARRAYS.map((name) => [`is${name}Array`, isView(`${name}Array`)])),
    isBoxedPrimitive: (value) => Object.values(boxes).some((isBox) => isBox(value)),
    isArrayBuffer,
    isAnyArrayBuffer: (value) => isArrayBuffer(value) || tagOf(value) === "SharedArrayBuffer",
    isArrayBufferView: ArrayBuffer.isView,
    isDataView: isView("DataView"),
    isTypedArray: (value) => ArrayBuffer.isView(value) && tagOf(value) !== "DataView",
    isDate: accepts(Date.prototype, "getTime"),
    isRegExp: accepts(RegExp.prototype, "source"),
    isMap: accepts(Map.prototype, "size"),
    isSet: accepts(Set.prototype, "size"),
    isWeakMap: accepts(WeakMap.prototype, "has"),
    isWeakSet: accepts(WeakSet.prototype, "has"),
    isNativeError: (value) => tagOf(value) === "Error",
    isPromise: (value) => value instanceof coroutines.Promise,
    isAsyncFunction: (value) => typeof value === "function" && /^async\b/.test(String(value)),
    isKeyObject: () => false,
    isCryptoKey: () => false,
  };
}

/** A method or a getter of a built-in throws at any object of another kind. */
function accepts(prototype: object, name: string): Check {
  const { get, value: method = get } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
  // Throwing is slow, so the objects of literals and of a program's classes are told by their tag.
  return (value) =>
    typeof value === "object" &&
    value !== null &&
    !isPlainOrArray(value) &&
    attempt(() => (method.call(value), true), false);
}

function isPlainOrArray(value: object): boolean {
  return Array.isArray(value) || tagOf(value) === "Object";
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}
