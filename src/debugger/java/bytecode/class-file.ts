// The class file format: chapter 4 of the Java Virtual Machine Specification.
import { ByteReader, u2, u4 } from "./bytes.js";
import { ConstantPool, type Reference } from "./constant-pool.js";

export const ACCESS = {
  public: 1,
  private: 2,
  protected: 4,
  interface: 0x200,
  static: 8,
  final: 0x10,
  synthetic: 0x1000,
  enum: 0x4000,
};

export interface Attribute {
  readonly name: string;
  bytes: Uint8Array;
}

/** A field or a method. */
export interface Member {
  access: number;
  readonly name: string;
  readonly descriptor: string;
  readonly attributes: Attribute[];
}

/** A compiled class. Its access and its members may be changed, and constants added, before it is written again. */
export class ClassFile {
  readonly pool: ConstantPool;
  access: number;
  /** As `Class.getName` has it, such as `ludo.Game$Move`. */
  readonly name: string;
  /** The superclass, and then the interfaces. */
  readonly parents: readonly string[];
  readonly fields: readonly Member[];
  methods: readonly Member[];
  readonly attributes: readonly Attribute[];
  private readonly version: Uint8Array;
  private readonly heading: Uint8Array;

  constructor(bytes: Uint8Array) {
    const reader = new ByteReader(bytes);
    this.version = reader.take(8);
    const pool = (this.pool = new ConstantPool(reader));
    const className = (): string => pool.className(reader.u2());
    this.access = reader.u2();
    const start = reader.position;
    this.name = className();
    this.parents = [className(), ...reader.list(className)];
    this.heading = bytes.subarray(start, reader.position);
    const member = (): Member => ({
      access: reader.u2(),
      name: pool.text(reader.u2()),
      descriptor: pool.text(reader.u2()),
      attributes: readAttributes(reader, pool),
    });
    this.fields = reader.list(member);
    this.methods = reader.list(member);
    this.attributes = readAttributes(reader, pool);
  }

  /** The name that its source gives it, if any. A `$` may be part of that, or mark a nested class. */
  get simpleName(): string | undefined {
    const reader = attributeOf(this, "InnerClasses");
    const nested = reader?.list(() => [reader.u2(), reader.u2(), reader.u2(), reader.u2()]);
    const own = nested?.find(([inner = 0]) => this.pool.className(inner) === this.name);
    if (!own) return this.name.replace(/.*\./, "");
    return own[2] ? this.pool.text(own[2]) : undefined;
  }

  /** The constants that an invokedynamic hands to its bootstrap method. */
  bootstrapArguments(callSite: number): number[] {
    const table = attributeOf(this, "BootstrapMethods");
    const entries = table?.list(() => ({
      method: table.u2(),
      constants: table.list(() => table.u2()),
    }));
    return entries?.[this.pool.bootstrapOf(callSite)]?.constants ?? [];
  }

  /** The method behind an invokedynamic, if that makes a lambda or a method reference. */
  lambdaTarget(callSite: number): Reference | undefined {
    const [, constant] = this.bootstrapArguments(callSite);
    return constant === undefined ? undefined : this.pool.handle(constant);
  }

  toBytes(): Uint8Array {
    const { pool } = this;
    const members = (list: readonly Member[]): number[] => [
      ...u2(list.length),
      ...list.flatMap(({ access, name, descriptor, attributes }) => [
        ...[access, pool.addText(name), pool.addText(descriptor)].flatMap(u2),
        ...writeAttributes(attributes, pool),
      ]),
    ];
    const body = [
      members(this.fields),
      members(this.methods),
      writeAttributes(this.attributes, pool),
    ];
    return Uint8Array.from([
      ...this.version,
      ...pool.toBytes(),
      ...u2(this.access),
      ...this.heading,
      ...body.flat(),
    ]);
  }
}

export function readAttributes(reader: ByteReader, pool: ConstantPool): Attribute[] {
  return reader.list(() => ({ name: pool.text(reader.u2()), bytes: reader.take(reader.s4()) }));
}

export function writeAttributes(attributes: readonly Attribute[], pool: ConstantPool): number[] {
  const write = ({ name, bytes }: Attribute): number[] => [
    ...u2(pool.addText(name)),
    ...u4(bytes.length),
    ...bytes,
  ];
  return [...u2(attributes.length), ...attributes.flatMap(write)];
}

/** A reader of the attribute with some name, if there is one. */
export function attributeOf(
  { attributes }: { readonly attributes: readonly Attribute[] },
  name: string,
): ByteReader | undefined {
  const found = attributes.find((each) => each.name === name);
  return found && new ByteReader(found.bytes);
}

/** The types in a method's descriptor: `(I[JLjava/lang/String;)V` has three parameters. */
export function signatureOf(descriptor: string): { parameters: string[]; result: string } {
  const [parameters = "", result = ""] = descriptor.slice(1).split(")");
  return { parameters: parameters.match(/\[*(L[^;]+;|\w)/g) ?? [], result };
}
