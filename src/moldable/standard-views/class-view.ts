import type { ClassFacts, Neighbour } from "./class-facts.js";
import { link } from "../kinds/kind.js";
import { drawNeighbours } from "../pictures/neighbour-diagram.js";
import { classNameOf, nameOfPrototype, prototypesOf } from "../reflect.js";
import { ownViewsOf } from "../registry.js";
import { fields, picture, stack, table, views, type View } from "../view.js";

/** A class as its source code declares it. Its neighbours can be opened, though no instance is. */
export class KnownClass {
  constructor(
    readonly facts: ClassFacts,
    private readonly all: readonly ClassFacts[],
  ) {}

  /** Its doc comment, neighbours and members, with some further fields. */
  describe(further: Record<string, unknown> = {}): View[] {
    const { name, doc, file, api, members, neighbours } = this.facts;
    const reference = api && link(`${name} in the API reference`, api);
    const diagram = picture("Neighbours", () => drawNeighbours(name, neighbours, this.lookUp));
    return [
      fields("", () =>
        withoutBlanks({ Name: name, Job: doc, File: file, ...further, API: reference }),
      ),
      ...(neighbours.length > 0 ? [diagram] : []),
      table("Members", () => members, { Member: (m) => m.signature, About: (m) => m.doc }),
    ];
  }

  private readonly lookUp = ({ name, file }: Neighbour): KnownClass | undefined => {
    const facts = this.all.find((each) => each.name === name && each.file === file);
    return facts && new KnownClass(facts, this.all);
  };

  toString(): string {
    return `class ${this.facts.name}`;
  }

  [views](): View[] {
    return [stack("Declaration", () => this.describe())];
  }
}

/** The classes whose source has been found, by their prototypes. */
export const knownClasses = new WeakMap<object, KnownClass>();

/** What is known about a value's class: from its source if that was found, else from the program. */
export function describeClassOf(value: unknown): View[] {
  const lineage = prototypesOf(value).filter((prototype) => prototype !== Object.prototype);
  const further = {
    Extends: lineage.slice(1).map(nameOfPrototype).join(", "),
    Views: ownViewsOf(value)
      .map((view) => view.title)
      .join(", "),
  };
  return (
    (lineage[0] && knownClasses.get(lineage[0])?.describe(further)) ?? [
      fields("", () => withoutBlanks({ Name: classNameOf(value), ...further })),
      table("Members", () => lineage.flatMap(membersOf), {
        Name: (m) => m.name,
        Kind: (m) => m.kind,
      }),
    ]
  );
}

function membersOf(prototype: object): { name: string; kind: string }[] {
  return Object.entries(Object.getOwnPropertyDescriptors(prototype))
    .filter(([name]) => name !== "constructor")
    .map(([name, property]) => ({ name, kind: "value" in property ? "method" : "getter" }));
}

function withoutBlanks(named: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(named).filter(([, value]) => value));
}
