// Makes linked WebAssembly tell of all its loads and stores, the library's too, and count its work.
import {
  BinaryReader,
  type IExportEntry,
  type IFunctionEntry,
  type IFunctionInformation,
  type IImportEntry,
  type IMemoryType,
  type IOperatorInformation,
  type ISectionInformation,
  type ITypeEntry,
} from "wasmparser";
import { damaged, required } from "../../recording/log-reader.js";
import { ByteWriter } from "../bytes.js";
import { MEMORY_LIMIT, PAGE } from "../memory/regions.js";
import { lengthOfNumber } from "./encoding.js";
import { FUEL_GLOBAL, FunctionRewriter, type Hooks, type Operation } from "./function.js";

/** The parser declares these as constant enums, which cannot be imported file by file. */
const STATE = {
  beginSection: 3,
  endSection: 4,
  type: 11,
  import: 12,
  function: 13,
  memory: 15,
  beginGlobal: 39,
  export: 17,
  beginBody: 28,
  operator: 30,
};
const SECTION = { custom: 0, global: 6, start: 8, code: 10 };
const FUNCTION = 0;

/** A module with hooks. It may come from anyone: whatever it does, it calls `tick` from time to time. */
export function withHooks(wasm: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  // A valid module cannot name the variables that we add.
  if (!WebAssembly.validate(wasm)) throw damaged();
  return new Rewriter(wasm).rewrite();
}

class Rewriter {
  private readonly reader = new BinaryReader();
  private readonly output = new ByteWriter();
  private readonly types: ITypeEntry[] = [];
  /** The type of each function. The imported ones come first. */
  private readonly functions: number[] = [];
  /** The functions that are imported from us or exported, by their names. */
  private readonly named = new Map<string, number>();
  private readonly bodies = new ByteWriter();
  private rewriter: FunctionRewriter | undefined;
  private imports = 0;
  private globals = 0;
  private rewritten = 0;

  constructor(private readonly wasm: Uint8Array<ArrayBuffer>) {
    this.reader.setData(wasm.buffer, wasm.byteOffset, wasm.byteOffset + wasm.length);
  }

  private get position(): number {
    return this.reader.position;
  }

  rewrite(): Uint8Array<ArrayBuffer> {
    const { reader } = this;
    this.output.bytes(this.wasm.subarray(0, 8));
    let [section, start] = [0, 0];
    while (reader.read() && reader.state >= 0) {
      if (reader.state === STATE.beginSection) {
        section = (reader.result as ISectionInformation).id;
        start = this.position;
        if (section === SECTION.start) throw damaged();
        if (section === SECTION.custom) reader.skipSection();
      } else if (reader.state === STATE.endSection) this.writeSection(section, start);
      else this.readEntry();
    }
    if (reader.error) throw damaged();
    return this.output.written;
  }

  private readEntry(): void {
    const { state, result } = this.reader;
    if (state === STATE.type) this.types.push(result as ITypeEntry);
    else if (state === STATE.function) this.functions.push((result as IFunctionEntry).typeIndex);
    else if (state === STATE.beginGlobal) this.globals++;
    else if (state === STATE.beginBody) this.rewriteBody(result as IFunctionInformation);
    else if (state === STATE.import) {
      const { kind, module, field, funcTypeIndex = 0 } = result as IImportEntry;
      if (kind !== FUNCTION) throw damaged();
      this.named.set(`${textOf(module)}.${textOf(field)}`, this.imports++);
      this.functions.push(funcTypeIndex);
    } else if (state === STATE.export) {
      const { kind, field, index } = result as IExportEntry;
      if (kind === FUNCTION && !textOf(field).includes(".")) this.named.set(textOf(field), index);
    } else if (state === STATE.memory) {
      const { limits, shared } = result as IMemoryType;
      if (shared || limits.initial * PAGE > MEMORY_LIMIT) throw damaged();
    }
  }

  private writeSection(id: number, start: number): void {
    if (id === SECTION.custom) return;
    const original = this.reader.data.subarray(start, this.position);
    const content = new ByteWriter();
    if (id === SECTION.code) {
      content.number(this.rewritten);
      content.bytes(this.bodies.written);
    } else if (id === SECTION.global) {
      content.number(this.globals + 1);
      content.bytes([...original.subarray(lengthOfNumber(original, 0)), ...FUEL_GLOBAL]);
    } else content.bytes(original);
    this.output.number(id);
    this.output.number(content.length);
    this.output.bytes(content.written);
  }

  private rewriteBody({ locals }: IFunctionInformation): void {
    const { reader } = this;
    const index = this.imports + this.rewritten++;
    const operations: Operation[] = [];
    for (
      let start = this.position;
      reader.read() && reader.state === STATE.operator;
      start = this.position
    ) {
      const { code, funcIndex, memoryAddress } = reader.result as IOperatorInformation;
      operations.push({
        code,
        callee: funcIndex,
        offset: memoryAddress?.offset,
        start,
        end: this.position,
      });
    }
    const { params = [], returns = [] } = required(this.types[required(this.functions[index])]);
    this.rewriter ??= new FunctionRewriter(this.findHooks());
    const body = this.rewriter.rewrite({
      index,
      parameters: params.length,
      returns: returns.map(({ code }) => code & 127),
      locals: locals.map(({ count, type }) => [count, type.code & 127]),
      operations,
      bytes: reader.data,
    });
    this.bodies.number(body.length);
    this.bodies.bytes(body);
  }

  private findHooks(): Hooks {
    const imported = (name: string): number => required(this.named.get(`boardglass.${name}`));
    return {
      read: required(this.named.get("__bg_read")),
      write: required(this.named.get("__bg_write")),
      fill: imported("fill"),
      copy: imported("move"),
      tick: imported("tick"),
      unwind: imported("unwind"),
      enter: this.named.get("boardglass.enter"),
      fuel: this.globals,
    };
  }
}

function textOf(name: Uint8Array): string {
  return new TextDecoder().decode(name);
}
