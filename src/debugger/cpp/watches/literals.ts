import { InputError } from "../../../input/input-error.js";
import {
  BOOL,
  BY_RANK,
  CHAR,
  DOUBLE,
  encodingOf,
  FLOAT,
  fromBits,
  INT,
  NULLPTR,
} from "../values/basic-types.js";
import { encoded } from "../values/byte-strings.js";
import type { Scalar, Text } from "../values/operand.js";

const WORDS = new Map<string, Scalar>([
  ["true", { type: BOOL, value: 1n }],
  ["false", { type: BOOL, value: 0n }],
  ["nullptr", { type: NULLPTR, value: 0n }],
  ["NULL", { type: NULLPTR, value: 0n }],
  ["INT_MAX", { type: INT, value: 2n ** 31n - 1n }],
  ["INT_MIN", { type: INT, value: -(2n ** 31n) }],
]);

const ESCAPES: Record<string, string> = {
  a: "\x07",
  b: "\b",
  e: "\x1b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** The value of a token, if it is a literal. */
export function literalOf(token: string): Scalar | Text | undefined {
  if (/^\.?\d/.test(token)) return numberOf(token.replaceAll("'", "").toLowerCase());
  if (!/^["']./.test(token)) return WORDS.get(token);
  const bytes = encoded(token.slice(1, -1)).replace(/\\(x[\da-f]+|[0-7]{1,3}|.)/gi, unescaped);
  if (token.startsWith('"')) return { type: CHAR.asConst.array(bytes.length + 1), bytes };
  if (bytes.length !== 1)
    throw new InputError(`${token} is not one char; a text takes double quotes`);
  return { type: CHAR, value: fromBits(CHAR, BigInt(bytes.charCodeAt(0))) };
}

function unescaped(whole: string, code: string): string {
  if (/^u/i.test(code)) throw new InputError(`a watch does not read ${whole}; type the character`);
  if (code.length === 1 && !/[0-7]/.test(code)) return ESCAPES[code] ?? code;
  return String.fromCharCode(
    (code.startsWith("x") ? parseInt(code.slice(1), 16) : parseInt(code, 8)) & 255,
  );
}

/** A whole number has the first type that can hold it. Only decimal ones keep to the signed types. */
function numberOf(token: string): Scalar {
  const [, real, float] = /^((?:\d+\.\d*|\.\d+)(?:e[-+]?\d+)?|\d+e[-+]?\d+)(f?)$/.exec(token) ?? [];
  if (real)
    return float
      ? { type: FLOAT, value: Math.fround(Number(real)) }
      : { type: DOUBLE, value: Number(real) };
  const [, digits, suffix = ""] =
    /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)(u?l{0,2}|l{1,2}u)$/.exec(token) ?? [];
  if (!digits) throw new InputError(`${token} is no number that a watch can read`);
  const value = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  const type = BY_RANK.slice(2 * suffix.replace("u", "").length).find((each) => {
    const isUnsigned = encodingOf(each) === "unsigned";
    const isAllowed = suffix.includes("u") ? isUnsigned : !isUnsigned || digits.startsWith("0");
    return isAllowed && fromBits(each, value) === value;
  });
  if (!type) throw new InputError(`${token} is too large for any type`);
  return { type, value };
}
