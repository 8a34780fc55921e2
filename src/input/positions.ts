import { decode, type SourceMapSegment } from "@jridgewell/sourcemap-codec";
import { countWhile } from "../moldable/collections.js";
import type { Transpiled } from "./typescript.js";

const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/g;

/** A line and a column, both counted from 0. */
type Position = readonly [line: number, column: number];

/** A part of one written line. The line is counted from 1, and the columns from 0. */
interface Place {
  readonly line: number;
  readonly columns: readonly [from: number, to: number];
}

/** Finds where the code that runs stands in the text that the reader wrote. */
export class Positions {
  private readonly written: readonly string[];
  private readonly lineStarts: readonly number[];
  private readonly segments: readonly (readonly SourceMapSegment[])[] | undefined;

  constructor(text: string, { code, mappings }: Transpiled) {
    this.written = text.split(LINE_BREAK);
    const breaks = [...code.matchAll(LINE_BREAK)];
    this.lineStarts = [0, ...breaks.map((each) => each.index + each[0].length)];
    this.segments = mappings === undefined ? undefined : decode(mappings);
  }

  /** The written line of an offset in the code, counted from 1. */
  lineAt(offset: number): number {
    return this.writtenAt(offset)[0] + 1;
  }

  /** The written line for a line of the code, both counted from 1. */
  lineFor(line: number): number {
    return this.lineAt(this.lineStarts[line - 1] ?? 0);
  }

  /** Where the first line of some code was written. */
  placeOf({ start, end }: { start: number; end: number }): Place {
    const [line, from] = this.writtenAt(start);
    const [lastLine, to] = this.writtenAt(end);
    const endsHere = lastLine === line && to > from;
    return { line: line + 1, columns: [from, endsHere ? to : (this.written[line]?.length ?? 0)] };
  }

  /** The place just after all that was written. */
  get end(): Place {
    const line = Math.max(
      0,
      this.written.findLastIndex((text) => text.trim()),
    );
    const column = this.written[line]?.trimEnd().length ?? 0;
    return { line: line + 1, columns: [column, column] };
  }

  /** The rest of the written line from an offset on, or nothing if the compiler made that line up. */
  textAt(offset: number): string | undefined {
    if (this.segments && !this.segments[this.inCode(offset)[0]]?.length) return undefined;
    const [line, column] = this.writtenAt(offset);
    return this.written[line]?.slice(column);
  }

  private inCode(offset: number): Position {
    const line = lastAtMost(this.lineStarts, offset, (start) => start);
    return [line, offset - (this.lineStarts[line] ?? 0)];
  }

  private writtenAt(offset: number): Position {
    const [line, column] = this.inCode(offset);
    if (!this.segments) return [line, column];
    for (let earlier = line; earlier >= 0; earlier--) {
      const segments = this.segments[earlier] ?? [];
      const index = lastAtMost(segments, earlier === line ? column : Infinity, ([at]) => at);
      const [, , writtenLine, writtenColumn = 0] = segments[index] ?? [];
      if (writtenLine !== undefined) return [writtenLine, writtenColumn];
    }
    return [0, 0];
  }
}

/** The index of the last of some sorted items whose key is at most a limit, or else 0. */
export function lastAtMost<T>(
  items: readonly T[],
  limit: number,
  keyOf: (item: T) => number,
): number {
  return Math.max(0, countWhile(items.length, (index) => keyOf(items[index] as T) <= limit) - 1);
}
