// Builds and runs C++ in the test's own process.
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasMain } from "../../../src/debugger/cpp/build/project.js";
import { FORMAT } from "../../../src/debugger/cpp/description.js";
import { ProjectDisk } from "../../../src/debugger/cpp/node/disk.js";
import { UNIT } from "../../../src/debugger/cpp/node/find-sources.js";
import { buildInNode, nodeToolchain } from "../../../src/debugger/cpp/node/toolchain.js";
import { record, type RecordOptions } from "../../../src/debugger/cpp/run/record.js";
import type { Run } from "../../../src/debugger/recording/language.js";

interface Options extends RecordOptions {
  args?: string[];
  input?: string;
  /** The folder in which it runs. */
  folder?: string;
}

/** A program, by the texts of its files. */
export async function build(files: Record<string, string>) {
  const units = Object.keys(files).filter((path) => UNIT.test(path));
  const entry = units.find((path) => hasMain(files[path])) ?? "";
  const { wasm, ...program } = await buildInNode(
    { files, units, entry },
    nodeToolchain(() => {}),
  );
  return {
    run({ args = [], input = "", folder, ...options }: Options = {}): Run {
      const lines = input.match(/[^\n]*\n|[^\n]+/g) ?? [];
      const disk = new ProjectDisk(
        folder ?? import.meta.dirname,
        folder ?? join(tmpdir(), "nowhere"),
      );
      const world = {
        args,
        disk,
        readLine: () => lines.shift(),
        print() {},
        isStopped: () => false,
      };
      const { log, ...result } = record(wasm, program, world, options);
      const description = { files, entry, facts: [], ...program, ...result };
      description.warnings = [...program.warnings, ...result.warnings];
      return { language: "cpp", format: FORMAT, description, log };
    },
  };
}
