import type TS from "typescript";
import { loadTypeScript } from "../../../input/typescript.js";

/** The TypeScript compiler, once `loadCompiler` has run. */
export let ts: typeof TS;

/** Makes `ts` ready. */
export async function loadCompiler(): Promise<void> {
  ts ??= await loadTypeScript();
}
