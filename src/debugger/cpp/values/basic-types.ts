// The types of the language itself, with their sizes in WebAssembly.
import { Type, VOID_TYPE } from "../debug-info/types.js";

type Encoding = "bool" | "signed" | "unsigned" | "float";

const basic = (name: string, size: number, encoding: Encoding): Type =>
  new Type({ kind: "basic", name, size, encoding });

export const BOOL = basic("bool", 1, "bool");
export const CHAR = basic("char", 1, "signed");
export const INT = basic("int", 4, "signed");
export const UNSIGNED = basic("unsigned int", 4, "unsigned");
export const LONG = basic("long", 4, "signed");
export const SIZE = basic("unsigned long", 4, "unsigned");
export const LONG_LONG = basic("long long", 8, "signed");
const UNSIGNED_LONG_LONG = basic("unsigned long long", 8, "unsigned");
export const FLOAT = basic("float", 4, "float");
export const DOUBLE = basic("double", 8, "float");
export const NULLPTR = VOID_TYPE.pointer();
/** A `std::string` that an expression has made. */
export const STRING = new Type({ kind: "opaque", name: "string", size: 12 });

/** Each rank has its signed type, and then its unsigned one. */
export const BY_RANK = [INT, UNSIGNED, LONG, SIZE, LONG_LONG, UNSIGNED_LONG_LONG];

/** By their names as Clang spells them. */
export const BASIC_TYPES: ReadonlyMap<string, Type> = new Map(
  [
    ...[BOOL, CHAR, ...BY_RANK, FLOAT, DOUBLE],
    basic("signed char", 1, "signed"),
    basic("unsigned char", 1, "unsigned"),
    basic("short", 2, "signed"),
    basic("unsigned short", 2, "unsigned"),
  ].map((type) => [type.name, type]),
);

/** How the bits of a number, an enum or a pointer are read. Other types have no such way. */
export function encodingOf(type: Type): Encoding | undefined {
  const { info } = type;
  if (info.kind === "enum") return encodingOf(type.target);
  if (info.kind === "pointer" || info.kind === "reference") return "unsigned";
  return info.kind === "basic" ? info.encoding : undefined;
}

/** Whether it is `char`. Its signed and unsigned kinds are mostly small numbers, such as `uint8_t`. */
export function isChar(type: Type): boolean {
  return type.isLike(CHAR);
}

/** The value that the lowest bits of a whole number have in a type. */
export function fromBits(type: Type, bits: bigint, width = 8 * type.size): bigint | number {
  const encoding = encodingOf(type);
  if (encoding === "float") return floatOf(bits, width);
  return encoding === "signed" ? BigInt.asIntN(width, bits) : BigInt.asUintN(width, bits);
}

const scratch = new DataView(new ArrayBuffer(8));

function floatOf(bits: bigint, width: number): number {
  if (width === 128) return quadrupleOf(bits);
  scratch.setBigUint64(0, bits, true);
  return width === 32 ? scratch.getFloat32(0, true) : scratch.getFloat64(0, true);
}

/** The nearest `double` to a `long double`, which has 15 bits of exponent and 112 of fraction. */
function quadrupleOf(bits: bigint): number {
  const sign = bits >> 127n ? -1 : 1;
  const exponent = Number(BigInt.asUintN(15, bits >> 112n));
  const fraction = Number(BigInt.asUintN(112, bits)) / 2 ** 112;
  if (exponent === 0x7fff) return fraction ? NaN : sign * Infinity;
  return sign * (1 + fraction) * 2 ** (exponent - 16383);
}
