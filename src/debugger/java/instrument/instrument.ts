// Puts probes into the classes that javac made of the program's unchanged sources. So javac's scopes
// say which variables have a value, and errors, stack traces and messages stay what they were.
import { ACCESS, attributeOf, ClassFile, signatureOf } from "../bytecode/class-file.js";
import { TooLarge } from "../bytecode/constant-pool.js";
import { OP } from "../bytecode/instructions.js";
import { holdsBox, LAMBDA, simpleName, type JavaClass, type JavaSite } from "../description.js";
import { encodeClassFile } from "../interpreter/class-files.js";
import { seedChance } from "./chance.js";
import { getterField, methodOf, replaceCode, type Method } from "./method.js";
import type { ProgramClasses } from "./program-classes.js";
import { addSteps, type NumberSite } from "./steps.js";
import { announceWrites } from "./writes.js";

/** A class as javac wrote it, and the source file that it came from. */
export interface Compiled {
  readonly bytes: Uint8Array;
  readonly type: ClassFile;
  readonly file: string;
}

/** Instruments the classes of one program, and numbers their sites from 1. */
export class Instrumenter {
  readonly sites: JavaSite[] = [];
  /** The methods and classes that are too large for probes, and run as they are. */
  readonly unrecorded: string[] = [];
  private readonly siteNumbers = new Map<string, number>();
  private methodCount = 0;

  constructor(
    private readonly classes: ProgramClasses,
    private readonly isSeeded: boolean,
    /** The names of the classes that take no steps. What they write is still recorded. */
    private readonly skipped: ReadonlySet<string> = new Set(),
  ) {}

  /** The bytes of a class with its probes. */
  instrument({ bytes, file }: Compiled): Uint8Array {
    const type = new ClassFile(bytes);
    const methods = methodsOf(type);
    for (const method of methods) {
      this.unlessTooLarge(`${ownerOf(method)} in ${file}`, () =>
        this.addProbes(method, file, methods),
      );
    }
    return this.unlessTooLarge(file, () => type.toBytes()) ?? bytes;
  }

  private addProbes(method: Method, file: string, siblings: readonly Method[]): void {
    const id = isGenerated(method) || this.skipped.has(method.type.name) ? -1 : this.methodCount++;
    const owner = ownerOf(method);
    const numberSite: NumberSite = (place) => {
      // Each constructor has a copy of the field initialisers, and one breakpoint must catch them all.
      const hidden = isFieldInitialiser(place.line, method, siblings) ? parametersOf(method) : [];
      const isShown = (name: string): boolean => name === "this" || !hidden.includes(name);
      const variables = place.variables.filter(([name]) => isShown(name));
      const boxes = place.boxes?.filter(isShown);
      return this.number({ ...place, variables, boxes, file, owner, className: method.type.name });
    };
    const additions = id < 0 ? { prologue: [] } : addSteps(method, id, numberSite);
    const extraSlots = announceWrites(method, this.classes);
    if (this.isSeeded) seedChance(method);
    replaceCode(method, method.code.toBytes({ ...additions, extraSlots }));
  }

  /** The copies that javac makes of a `finally` block share their sites. */
  private number(site: JavaSite): number {
    const key = JSON.stringify(site);
    if (!this.siteNumbers.has(key)) this.siteNumbers.set(key, this.sites.push(site));
    return this.siteNumbers.get(key) as number;
  }

  private unlessTooLarge<Result>(what: string, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
      this.unrecorded.push(what);
      return undefined;
    }
  }
}

/** What watches and views need to know about a class. */
export function describeClass(type: ClassFile): JavaClass {
  const statics = type.fields.filter(
    ({ access }) => access & ACCESS.static && !(access & ACCESS.synthetic),
  );
  return {
    name: type.name,
    ...(type.simpleName?.includes("$") && { simpleName: type.simpleName }),
    parents: [...type.parents],
    staticFields: statics.map(({ name }) => name),
    boxes: [...type.fields, ...type.methods]
      .filter(({ access, descriptor }) => holdsBox(descriptor) && !(access & ACCESS.synthetic))
      .map(({ name }) => name),
    constants: type.fields.flatMap((field): JavaClass["constants"] => {
      const index = attributeOf(field, "ConstantValue")?.u2();
      return index ? [[field.name, field.descriptor, type.pool.literal(index)]] : [];
    }),
    methods: methodsOf(type)
      .filter(({ member }) => !(member.access & ACCESS.synthetic) && !member.name.startsWith("<"))
      .map((method) => ({
        name: method.member.name,
        arity: signatureOf(method.member.descriptor).parameters.length,
        getter: getterField(method),
      })),
    classFile: encodeClassFile(type),
  };
}

function methodsOf(type: ClassFile): Method[] {
  return type.methods.flatMap((member) => methodOf(type, member) ?? []);
}

/** Whether javac made a method up, so that it has no lines to step through. */
function isGenerated(method: Method): boolean {
  const { type, member, code } = method;
  if ((type.access | member.access) & ACCESS.synthetic) return !member.name.startsWith("lambda$");
  if (type.access & ACCESS.enum)
    return /^(values\(\)|valueOf\(Ljava\/lang\/String;\))/.test(member.name + member.descriptor);
  if (type.parents[0] !== "java.lang.Record") return false;
  const isDelegated = ({ op, operand }: (typeof code.instructions)[number]): boolean =>
    op === OP.invokedynamic && type.pool.nameAndType(operand).name === member.name;
  return getterField(method) === member.name || code.instructions.some(isDelegated);
}

function isFieldInitialiser(line: number, method: Method, siblings: readonly Method[]): boolean {
  const hasLine = ({ member, code }: Method): boolean =>
    member.name === "<init>" && [...code.lines.values()].includes(line);
  return hasLine(method) && siblings.some((other) => other !== method && hasLine(other));
}

function parametersOf({ code }: Method): string[] {
  return code.scopes.filter(({ from }) => from === 0).map(({ name }) => name);
}

/** A method as the call stack calls it. */
function ownerOf({ type, member }: Method): string {
  const className = type.simpleName ?? simpleName(type.name);
  const [, around] = /^lambda\$(.*)\$\w+$/.exec(member.name) ?? [];
  const name = around ?? member.name;
  const owner = /^(<init>|new)$/.test(name)
    ? `new ${className}`
    : `${className}.${name === "<clinit>" ? "static" : name}`;
  return around ? owner + LAMBDA : owner;
}
