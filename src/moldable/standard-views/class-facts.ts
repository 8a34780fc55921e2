/** What the source code says about a class, beyond what the running program can tell. */
export interface ClassFacts {
  readonly name: string;
  readonly file: string;
  readonly doc: string;
  /** The address of its page in the API reference. */
  readonly api?: string;
  readonly members: readonly { readonly signature: string; readonly doc: string }[];
  readonly neighbours: readonly Neighbour[];
}

/** A class at the other end of an arrow in the class diagram. */
export interface Neighbour {
  readonly name: string;
  readonly file: string;
  readonly relation: "extends" | "implements" | "association";
  readonly isIncoming: boolean;
  /** The role and multiplicity of an association. */
  readonly caption: string;
}
