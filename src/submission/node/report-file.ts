import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { explained, writeWhole } from "../../node/files.js";
import { scratchFolder } from "../../node/lifetime.js";
import type { Report, Result } from "../result.js";

/** A report that is written whole or not at all. Until then its entries wait on the disk. */
export class ReportFile {
  private readonly scratch: string;
  private count = 0;

  constructor(
    private readonly path: string,
    private readonly report: Report,
  ) {
    // Nobody should learn of a mistyped folder only after the whole class has been checked.
    explained(`${path}: cannot be written`, () => statSync(dirname(path)));
    this.scratch = scratchFolder();
  }

  add(result: Result): void {
    const entry = this.report.entry(result, this.count);
    explained(`${this.path}: cannot be written`, () =>
      writeFileSync(this.entryAt(this.count++), entry),
    );
  }

  save(): void {
    writeWhole(this.path, (draft) => {
      writeFileSync(draft, this.report.beginning());
      for (let index = 0; index < this.count; index++)
        appendFileSync(draft, readFileSync(this.entryAt(index)));
      appendFileSync(draft, this.report.end());
    });
  }

  close(): void {
    rmSync(this.scratch, { recursive: true, force: true });
  }

  private entryAt(index: number): string {
    return join(this.scratch, String(index));
  }
}
