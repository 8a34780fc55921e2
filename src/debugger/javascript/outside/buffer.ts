// The package is CommonJS, so its bundle for the site has only a default export.
import buffer from "buffer/index.js";

/** Node's `Buffer`, for a worker that has none. */
export const { Buffer } = buffer;
export type Buffer = InstanceType<typeof Buffer>;
