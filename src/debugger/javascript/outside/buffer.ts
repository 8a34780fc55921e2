// The package is CommonJS, so its bundle for the site has only a default export.
import buffer from "buffer/index.js";

/** Node's `Buffer`, for a worker that has none. */
export const { Buffer } = buffer;
export type Buffer = InstanceType<typeof Buffer>;

// The package lacks the encoding base64url, though it reads its characters as base64.
const { byteLength, isEncoding } = Buffer;
const { toString, write } = Buffer.prototype;
const isForUrl = (encoding: unknown): boolean =>
  typeof encoding === "string" && encoding.toLowerCase() === "base64url";
const withBase64 = (values: unknown[]): unknown[] =>
  values.map((value, index) => (index > 0 && isForUrl(value) ? "base64" : value));

Object.assign(Buffer, {
  isEncoding: (encoding: string) => isForUrl(encoding) || isEncoding(encoding),
  byteLength: (...values: unknown[]) => Reflect.apply(byteLength, Buffer, withBase64(values)),
});
Object.assign(Buffer.prototype, {
  write(...values: unknown[]) {
    return Reflect.apply(write, this, withBase64(values));
  },
  toString(encoding?: string, start?: number, end?: number) {
    if (!isForUrl(encoding)) return toString.call(this, encoding, start, end);
    const text = toString.call(this, "base64", start, end);
    return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  },
});
