// All dependencies would bury a diagram, and none would leave classes unexplained. These are the
// few that it takes to hold it together.
import { groupBy } from "../moldable/collections.js";
import type { Classifier, Model, Relation } from "./model.js";
import { signatureOf, signaturesOf, wordsIn } from "./notation.js";
import { responsibilityIn } from "./reading/doc-comment.js";

/** The dependencies that join what no other arrow joins, and all those of planned classes. */
export function connectingDependencies(model: Model): Relation[] {
  const byId = new Map(model.classes.map((box) => [box.id, box]));
  // Two windows have nothing to do with each other just because both extend `JFrame`.
  const own = model.relations.filter(({ to }) => !byId.get(to)?.external);
  const structure = own.filter(({ kind }) => kind !== "dependency");
  const dependencies = own.filter(({ kind }) => kind === "dependency");
  const plans = dependencies.filter(({ from, planned }) => planned || byId.get(from)?.planned);

  const components = new ConnectedComponents();
  for (const relation of [...structure, ...plans]) components.join(relation);
  const candidates = [...mostTellingFirst(dependencies, structure, byId), ...namedInPlans(model)];
  return [...plans, ...candidates.filter((relation) => components.join(relation))];
}

/** First those that a signature in the box explains, and among equals those of central classes. */
function mostTellingFirst(
  dependencies: readonly Relation[],
  structure: readonly Relation[],
  byId: ReadonlyMap<string, Classifier>,
): Relation[] {
  const ends = groupBy(
    structure.flatMap(({ from, to }) => [from, to]),
    (id) => id,
  );
  const shownWords = new Map(
    [...byId].map(([id, { members }]) => [
      id,
      new Set(wordsIn(members.flatMap(signaturesOf).map(signatureOf).join())),
    ]),
  );
  const isExplained = ({ from, to }: Relation): number =>
    Number(shownWords.get(from)?.has(byId.get(to)?.name ?? ""));
  const centrality = ({ from, to }: Relation): number =>
    (ends.get(from)?.length ?? 0) + (ends.get(to)?.length ?? 0);
  return dependencies.toSorted(
    (a, b) => isExplained(b) - isExplained(a) || centrality(b) - centrality(a),
  );
}

/** "Moves a token." does not speak of the class Move. */
const OPENING_VERB = /(?<=^|[.!?]\s+)\p{Lu}\p{Ll}*s\b/gu;

/** A plan may have no members yet, but its responsibility can name the classes that it works with. */
function namedInPlans({ classes }: Model): Relation[] {
  return classes
    .filter(({ planned }) => planned)
    .flatMap(({ id: from, doc }) => {
      const words = new Set(wordsIn(responsibilityIn(doc).replace(OPENING_VERB, "")));
      return classes
        .filter(({ name, external }) => !external && (words.has(name) || words.has(`${name}s`)))
        .map(({ id: to }): Relation => ({ from, to, kind: "dependency" }));
    });
}

/** Which classes can reach each other along arrows: a union-find structure. */
class ConnectedComponents {
  private readonly parents = new Map<string, string>();

  /** Joins the ends of an arrow, and tells whether they were apart. */
  join({ from, to }: Relation): boolean {
    const [one, other] = [this.rootOf(from), this.rootOf(to)];
    if (one !== other) this.parents.set(one, other);
    return one !== other;
  }

  private rootOf(id: string): string {
    let root = id;
    for (let next = this.parents.get(id); next; next = this.parents.get(next)) root = next;
    return root;
  }
}
