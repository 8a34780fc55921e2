// The compiler is 9 MB of CommonJS. To `import` it, Node first scans all of it for its exports,
// which takes twice as long as loading it. So the command hands it over from `require` instead.
import type TS from "typescript";

/** The TypeScript compiler, once `loadCompiler` has run. */
export let ts: typeof TS;

let load = async (): Promise<typeof TS> => (await import("typescript")).default;

/** Names a quicker way to load the compiler. It is not loaded before it is needed. */
export function loadCompilerWith(loader: () => typeof TS): void {
  load = async () => loader();
}

/** Makes `ts` ready. */
export async function loadCompiler(): Promise<void> {
  ts ??= await load();
}
