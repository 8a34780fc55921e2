import { groupBy, uniqueBy, withoutEmpty } from "../../moldable/collections.js";
import type { Classifier, Member, Model, Relation } from "../model.js";
import { commonFolder, folderOf } from "../paths.js";
import type {
  Base,
  Declaration,
  DeclaredMember,
  Meaning,
  Reference,
  Shape,
} from "./declaration.js";
import { TypeResolver } from "./type-resolver.js";
import { languageOf } from "./languages.js";
import { owns } from "./ownership.js";
import { mergeStubs } from "./stubs.js";

/** Turns what the readers found into a model, by linking each name to the class that it means. */
export class Linker {
  private readonly ids = new Map<Declaration, string>();
  private readonly externals = new Map<string, Classifier>();
  private readonly types = new TypeResolver((reference) => this.meaningOf(reference));
  private readonly declarations: readonly Declaration[];
  private readonly byName: Map<string, Declaration[]>;

  constructor(found: readonly Declaration[]) {
    const merged = mergeStubs(found);
    this.declarations = found.filter((declaration) => !merged.has(declaration));
    this.declarations.forEach((declaration, index) => this.ids.set(declaration, `c${index + 1}`));
    for (const [stub, written] of merged) this.ids.set(stub, this.idOf(written));
    this.byName = groupBy(this.declarations, ({ head }) => head.name);
  }

  /** The whole model. */
  link(): Model {
    const relations = this.declarations.flatMap((declaration) => this.relationsOf(declaration));
    const paths = (planned: boolean): string[] =>
      this.declarations.flatMap(({ source }) => (!source.planned === !planned ? source.path : []));
    const [writtenRoot, plannedRoot] = [commonFolder(paths(false)), commonFolder(paths(true))];
    const classes = this.declarations.map((declaration): Classifier => {
      const { head, source, members } = declaration;
      const file = source.path.slice((source.planned ? plannedRoot : writtenRoot).length);
      const planned = head.planned || source.planned;
      return withoutEmpty({
        id: this.idOf(declaration),
        ...head,
        package: head.package || folderOf(file),
        file,
        planned,
        members: withOverloadsGrouped(members),
      });
    });
    return { detail: "all", classes: [...classes, ...this.externals.values()], relations };
  }

  private idOf(declaration: Declaration): string {
    return this.ids.get(declaration) ?? "";
  }

  /** Code need not compile: a name that nothing defines means the only class of that name. */
  private meaningOf({ path, scope }: Reference): Meaning | undefined {
    const meaning = scope.lookUp(path);
    if (meaning && !meaning.foreign) return meaning;
    const name = (meaning?.foreign ?? path).at(-1) ?? "";
    const namesakes = this.byName.get(name) ?? [];
    const [only] = namesakes;
    if (!only || namesakes.length > 1) return meaning;
    const language = languageOf(only.source.path);
    const isUnclaimed = !meaning && path.length === 1 && !language?.builtIns.test(name);
    const isMeant = language === languageOf(scope.file) && (isUnclaimed || only.source.planned);
    return isMeant ? { declaration: only } : meaning;
  }

  private relationsOf(declaration: Declaration): Relation[] {
    const from = this.idOf(declaration);
    const fields = declaration.members.filter(({ kind }) => kind === "field");
    const structure = uniqueBy(
      [
        ...declaration.bases.flatMap((base) => this.inheritance(declaration, base)),
        ...fields.flatMap((field) => this.associations(declaration, field)),
      ],
      ({ to, role }) => `${to} ${role}`,
    );
    const related = new Set([from, ...structure.map(({ to }) => to)]);
    const dependencies = [
      ...declaration.members.map(({ shape }) => shape),
      ...declaration.bases.flatMap(({ reference }) => reference.arguments ?? []),
      ...declaration.mentions,
    ]
      .flatMap((shape) => [...this.types.of(shape).keys()])
      .flatMap(({ declaration: used }) => (used ? this.idOf(used) : []))
      .filter((to) => !related.has(to));
    const dependency = (to: string): Relation => ({ from, to, kind: "dependency" });
    return [...structure, ...[...new Set(dependencies)].map(dependency)];
  }

  private associations(holder: Declaration, field: DeclaredMember): Relation[] {
    const from = this.idOf(holder);
    const { name: role, shape, optional, derived, planned } = field;
    return [...this.types.of(shape)].flatMap(([held, hold]) => {
      const { declaration } = held;
      if (!declaration || hold === "mention") return [];
      const multiplicity = hold === "1" && optional ? "0..1" : hold;
      const to = this.idOf(declaration);
      return withoutEmpty<Relation>({
        from,
        to,
        kind: "association",
        role,
        multiplicity,
        composition: owns(field, held, holder.source, (reference) => this.meaningOf(reference)),
        derived,
        planned,
      });
    });
  }

  private inheritance(subtype: Declaration, { kind, reference, typeArguments }: Base): Relation[] {
    const from = this.idOf(subtype);
    const baseKind =
      kind === "implements" || subtype.head.kind === "interface" ? "interface" : "class";
    const targets = this.basesMeant(reference, new Set()).map((meaning) =>
      meaning.declaration
        ? this.idOf(meaning.declaration)
        : this.external(meaning.foreign?.at(-1) ?? "", baseKind),
    );
    const shown = this.isAdapter(reference) ? undefined : typeArguments;
    return targets
      .filter((to) => to !== from)
      .map((to) => withoutEmpty({ from, to, kind, typeArguments: shown }));
  }

  /** Follows aliases. A type parameter as a base class gives nothing. */
  private basesMeant(reference: Reference, seen: Set<Meaning>): Meaning[] {
    const meaning = this.meaningOf(reference) ?? { foreign: reference.path };
    if (this.isAdapter(reference))
      return referencesIn(reference.arguments?.[0]).flatMap((each) => this.basesMeant(each, seen));
    if (!meaning.alias) return meaning.declaration || meaning.foreign ? [meaning] : [];
    const { shape } = meaning.alias;
    if ("parts" in shape || seen.has(meaning)) return [{ foreign: reference.path }];
    return this.basesMeant(shape, seen.add(meaning));
  }

  private isAdapter(reference: Reference): boolean {
    return reference.adaptsArgument === true && !this.meaningOf(reference);
  }

  private external(name: string, kind: Classifier["kind"]): string {
    const id = `c${this.declarations.length + this.externals.size + 1}`;
    const known = this.externals.get(name) ?? { id, name, kind, external: true, members: [] };
    this.externals.set(name, known);
    return known.id;
  }
}

/** The names of which a type consists: one, or those of an intersection. */
function referencesIn(shape: Shape | undefined): Reference[] {
  if (!shape || !("parts" in shape)) return shape ? [shape] : [];
  return shape.holds === "1" ? shape.parts.flatMap(referencesIn) : [];
}

function withOverloadsGrouped(members: readonly DeclaredMember[]): Member[] {
  const plain = members.map((member): Member => withoutEmpty({ ...member, shape: undefined }));
  const groups = groupBy(plain, ({ kind, visibility, name }) => `${kind} ${visibility} ${name}`);
  return [...groups.values()].map(([first, ...overloads]) =>
    overloads.length > 0 && first.kind !== "field" ? { ...first, overloads } : first,
  );
}
