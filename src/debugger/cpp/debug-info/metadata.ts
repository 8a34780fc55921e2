// The metadata of LLVM's text IR: lines such as `!7 = !DIBasicType(name: "int", size: 32)`.

const FIELD = /(\w+): ("[^"]*"|!\w+\([^)]*\)|!\{[^}]*\}|[^,)]+)/g;

/** The nodes of one file of IR. Most describe the library, so each is parsed only when asked for. */
export class Metadata {
  private readonly starts: number[] = [];
  private readonly nodes = new Map<number, MetadataNode>();

  constructor(private readonly ir: string) {
    const definition = /^!(\d+) = (?:distinct )?/gm;
    definition.lastIndex = Math.max(0, ir.indexOf("\n!0 = "));
    for (let found; (found = definition.exec(ir));)
      this.starts[Number(found[1])] = definition.lastIndex;
  }

  node(id: number): MetadataNode {
    let node = this.nodes.get(id);
    if (!node) {
      const start = this.starts[id];
      if (start === undefined) throw new Error(`The IR has no metadata !${id}`);
      const end = this.ir.indexOf("\n", start);
      node = new MetadataNode(this, id, this.ir.slice(start, end < 0 ? undefined : end));
      this.nodes.set(id, node);
    }
    return node;
  }

  /** The nodes whose text has a match of a global pattern. */
  matching(pattern: RegExp): MetadataNode[] {
    return [...this.ir.matchAll(pattern)].flatMap(({ index }) => {
      const line = this.ir.slice(this.ir.lastIndexOf("\n", index) + 1, index);
      const id = /^!(\d+) = /.exec(line)?.[1];
      return id === undefined ? [] : this.node(Number(id));
    });
  }

  /** The node of the file as a whole. */
  compileUnit(): MetadataNode | undefined {
    const id = /^!llvm\.dbg\.cu = !\{!(\d+)/m.exec(this.ir)?.[1];
    return id === undefined ? undefined : this.node(Number(id));
  }
}

/** A record such as `!DIFile(…)`, or a list such as `!{!1, null}`. */
export class MetadataNode {
  /** Such as `DIFile`. A list has none. */
  readonly kind: string;
  private readonly fields = new Map<string, string>();

  constructor(
    private readonly metadata: Metadata,
    readonly id: number,
    private readonly source: string,
  ) {
    this.kind = /^!(\w*)/.exec(source)?.[1] ?? "";
    for (const [, name = "", value = ""] of source.matchAll(FIELD)) this.fields.set(name, value);
  }

  /** A field as it is written. */
  raw(field: string): string | undefined {
    return this.fields.get(field);
  }

  /** LLVM leaves out a number that is 0, and a text that is empty. */
  number(field: string): number {
    return Number(this.raw(field) ?? 0);
  }

  text(field: string): string {
    const escaped = this.raw(field)?.slice(1, -1) ?? "";
    if (!escaped.includes("\\")) return escaped;
    // All but plain ASCII is written as bytes in hexadecimal, such as `\C3\A9`.
    const percents = escaped.replaceAll("%", "%25").replaceAll("\\\\", "%5C").replaceAll("\\", "%");
    return decodeURIComponent(percents);
  }

  /** Whether its `flags` or `spFlags` have one such as `DIFlagArtificial`. */
  has(flag: string): boolean {
    return [this.raw("flags"), this.raw("spFlags")].some((all) => all?.split(" | ").includes(flag));
  }

  node(field: string): MetadataNode | undefined {
    return this.referred(this.raw(field));
  }

  /** The items of the list that a field refers to, where `null` is `undefined`. */
  list(field: string): (MetadataNode | undefined)[] {
    const items = (this.node(field)?.source ?? this.raw(field))?.slice(2, -1);
    return items ? items.split(", ").map((item) => this.referred(item)) : [];
  }

  /** The same without the nulls. */
  nodes(field: string): MetadataNode[] {
    return this.list(field).filter((node) => node !== undefined);
  }

  private referred(text: string | undefined): MetadataNode | undefined {
    return text && /^!\d+$/.test(text) ? this.metadata.node(Number(text.slice(1))) : undefined;
  }
}
