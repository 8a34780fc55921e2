// Index cards as the planned classes of a class diagram.
import { keyOf } from "../../uml/choosing/keys.js";
import type { PlannedClass, PlannedLink } from "../../uml/choosing/plans.js";
import { classesOf, collaboratorsOf, responsibilitiesOf } from "./design.js";
import type { Collaborator, Design, Noun } from "./design.js";

const LINKS: Record<Collaborator["hold"], Omit<PlannedLink, "other">> = {
  uses: { verb: "uses" },
  "keeps one": { verb: "has", multiplicity: "1" },
  "keeps many": { verb: "has", multiplicity: "*" },
};

/** A plan for each class: its responsibilities are its note, and its collaborators its arrows. */
export function plansOf(design: Design): PlannedClass[] {
  return classesOf(design).map((noun) => ({
    name: noun.name,
    kind: "class",
    // Not as sentences: in "Moves a token", a diagram would find the class Move.
    responsibility: responsibilitiesOf(design, noun)
      .map(({ text }) => text)
      .join("; "),
    members: "",
    links: linksOf(design, noun),
  }));
}

function linksOf(design: Design, noun: Noun): PlannedLink[] {
  return collaboratorsOf(design, noun).map(({ name, hold }) => ({
    ...LINKS[hold],
    other: keyOf({ name }),
  }));
}
