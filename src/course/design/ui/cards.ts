// The three kinds of card, each with all that can be done with it.
import { classesOf, HOLDS, NOUN_KINDS, withCollaborator, withKind, withOwner } from "../design.js";
import { withoutNoun, withoutResponsibility } from "../design.js";
import type { Collaborator, Design, Noun, Responsibility } from "../design.js";
import type { DesignStore } from "./design-store.js";
import type { Card, CardAction } from "./sorter.js";

/** The id of a pile whose cards are still to be sorted. No noun is spelt like it. */
export const UNSORTED = "to sort";

/** The titles of the piles for nouns. */
export const KIND_TITLES = { class: "A class", value: "Only a value", "not needed": "Not needed" };

/** A noun, which goes to the pile of its kind. */
export function nounCard(store: DesignStore, { name, kind: present }: Noun): Card {
  const moves = [...NOUN_KINDS, undefined]
    .filter((kind) => kind !== present)
    .map((kind) => ({
      label: kind ? KIND_TITLES[kind] : "Put back",
      pile: kind ?? UNSORTED,
      run: () => store.update((design) => withKind(design, name, kind)),
    }));
  const actions = [...moves, discarding(store, name, withoutNoun)];
  return { id: name, text: name, kind: "noun", question: `${name} is…`, actions };
}

/** A responsibility, which goes to one class. */
export function responsibilityCard(store: DesignStore, { text }: Responsibility, of?: Noun): Card {
  const moves = [...classesOf(store.design), undefined]
    .filter((noun) => noun !== of)
    .map((noun) => ({
      label: noun?.name ?? "Put back",
      pile: noun?.name ?? UNSORTED,
      run: () => store.update((design) => withOwner(design, text, noun?.name)),
    }));
  const actions = [...moves, discarding(store, text, withoutResponsibility)];
  return {
    id: `job ${text}`,
    text,
    kind: "responsibility",
    question: "Which class does this?",
    actions,
  };
}

/** A class as a collaborator on offer. Any number of classes can take a copy. */
export function spareCollaboratorCard(store: DesignStore, { name }: Noun): Card {
  const actions = classesOf(store.design)
    .filter((noun) => !noun.collaborators.some((each) => each.name === name))
    .map((noun) => ({
      label: noun.name,
      pile: noun.name,
      run: () =>
        store.update((design) => withCollaborator(design, noun.name, { name, hold: "uses" })),
    }));
  const question = actions.length > 0 ? `Who needs ${name}?` : `Every class has ${name} already.`;
  return { id: `spare ${name}`, text: name, kind: "collaborator", question, actions };
}

/** A collaborator on the card of a class. */
export function collaboratorCard(store: DesignStore, collaborator: Collaborator, of: Noun): Card {
  const { name } = collaborator;
  const actions = [...HOLDS, undefined]
    .filter((hold) => hold !== collaborator.hold)
    .map((hold) => ({
      label: hold ?? "does not need it",
      pile: hold ? undefined : "collaborators",
      run: () => store.update((design) => withCollaborator(design, of.name, { name, hold })),
    }));
  const text = `${collaborator.hold} ${name}`;
  return {
    id: `with ${of.name} ${name}`,
    text,
    kind: "collaborator",
    question: `${of.name}…`,
    actions,
  };
}

function discarding(
  store: DesignStore,
  text: string,
  without: (design: Design, text: string) => Design,
): CardAction {
  return {
    label: "Throw away",
    run: () => store.replace(`threw away “${text}”`, (design) => without(design, text)),
  };
}
