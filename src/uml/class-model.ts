import {
  code,
  fields,
  graph,
  stack,
  table,
  text,
  tree,
  views,
  type Edge,
  type View,
} from "../moldable/view.js";
import { link } from "../moldable/kinds/kind.js";
import { counted } from "../moldable/label.js";
import { diagramOf } from "./diagram.js";
import { isInheritance, type Classifier, type Model, type Relation } from "./model.js";
import { describeMember, shortLinesOf, signaturesOf, sortOf, titleOf } from "./notation.js";
import { responsibilityIn } from "./reading/doc-comment.js";
import type { Remark } from "./remark.js";
import { toMermaid } from "./writing/mermaid.js";

/** A relation with the classes at its ends. */
interface Link {
  readonly relation: Relation;
  readonly from: ClassCard;
  readonly to: ClassCard;
}

/** A reviewer's remarks on some code, and the address from which the paths of their lessons count. */
export interface Review {
  readonly remarks: readonly Remark[];
  readonly notebook: string;
}

/** A model as objects that know each other, to be explored in an inspector. */
export class ClassModel {
  readonly cards: readonly ClassCard[];
  readonly links: readonly Link[];

  constructor(
    readonly data: Model,
    readonly review?: Review,
  ) {
    this.cards = data.classes.map((classifier) => new ClassCard(classifier, this));
    const byId = new Map(this.cards.map((card) => [card.classifier.id, card]));
    this.links = data.relations.flatMap((relation) => {
      const [from, to] = [byId.get(relation.from), byId.get(relation.to)];
      return from && to ? { relation, from, to } : [];
    });
  }

  /** The class with an id. */
  cardOf(id: string): ClassCard | undefined {
    return this.cards.find(({ classifier }) => classifier.id === id);
  }

  toString(): string {
    return `Model of ${counted(this.cards.length, "class")}`;
  }

  [views](): View[] {
    const roots = (): ClassCard[] =>
      this.cards.filter((card) => card.subtypes.length > 0 && card.bases.length === 0);
    return [
      table("Classes", () => this.cards, {
        Class: (card) => card,
        Members: (card) => card.classifier.members.length,
        Needs: (card) => new Set(card.outgoing.map(({ to }) => to)).size,
        "Needed by": (card) => new Set(card.incoming.map(({ from }) => from)).size,
      }),
      ...reviewOf(this.review, () => true),
      tree("Inheritance", roots, (card) => card.subtypes),
      linkTable("Relations", () => this.links),
      code("Mermaid", () => toMermaid(diagramOf(this.data))),
    ];
  }
}

/** One class of a model, like an index card: its responsibility, its members and its collaborators. */
export class ClassCard {
  constructor(
    readonly classifier: Classifier,
    private readonly model: ClassModel,
  ) {}

  /** The relations that begin at this class. */
  get outgoing(): Link[] {
    return this.model.links.filter(({ from }) => from === this);
  }

  /** The relations that end at this class. */
  get incoming(): Link[] {
    return this.model.links.filter(({ to }) => to === this);
  }

  /** What it extends or implements. */
  get bases(): ClassCard[] {
    return this.outgoing.flatMap(({ relation, to }) => (isInheritance(relation) ? to : []));
  }

  /** What extends or implements it. */
  get subtypes(): ClassCard[] {
    return this.incoming.flatMap(({ relation, from }) => (isInheritance(relation) ? from : []));
  }

  toString(): string {
    return titleOf(this.classifier);
  }

  [views](): View[] {
    const { id, doc, file, line, members, planned, external } = this.classifier;
    const responsibility = (): string => wrapped(responsibilityIn(doc));
    const edgesOf = (card: ClassCard): Edge<ClassCard>[] =>
      card.outgoing.map(({ relation, to }) => [relation.role ?? relation.kind, to]);
    return [
      stack("Card", () => [
        fields("", () => ({
          Is: `${planned ? "planned " : ""}${external ? "external " : ""}${sortOf(this.classifier)}`,
          ...(file && { In: `${file}:${line}` }),
        })),
        ...(doc ? [text("Responsibility", responsibility)] : []),
        table("Members", () => members.flatMap(signaturesOf), { Member: describeMember }),
      ]),
      ...(planned || external ? [] : reviewOf(this.model.review, ({ classId }) => classId === id)),
      linkTable("Relations", () => [...new Set([...this.outgoing, ...this.incoming])]),
      graph("Needs", () => [this], edgesOf, 1),
    ];
  }
}

function reviewOf(review: Review | undefined, isShown: (remark: Remark) => boolean): View[] {
  if (!review) return [];
  const partsOf = ({ file, line, text: words, excerpt, lesson }: Remark): View[] => [
    text(`${file}:${line}`, () => wrapped(words)),
    code("", () => ({ ...excerpt, markedLine: line })),
    fields("", () => ({ Read: link(lesson.title, new URL(lesson.path, review.notebook).href) })),
  ];
  const parts = review.remarks.filter(isShown).flatMap(partsOf);
  return [
    parts.length > 0 ? stack("Review", () => parts) : text("Review", () => "There is no hint."),
  ];
}

/** A text view does not wrap, and the pane beside a diagram is narrow. */
function wrapped(words: string): string {
  return shortLinesOf(words, 38).join("\n");
}

function linkTable(title: string, links: () => readonly Link[]): View {
  return table(title, links, {
    From: ({ from }) => from,
    How: ({ relation: { role, kind, multiplicity } }) =>
      role ? `${role} (${multiplicity})` : kind,
    To: ({ to }) => to,
  });
}
