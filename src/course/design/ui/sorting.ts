// The two tables on which the reader sorts: one for nouns, and one for the work of the classes.
import { html, nothing, type TemplateResult } from "lit-html";
import { InputError } from "../../../input/input-error.js";
import { setAsideTemplate } from "../../../ui/storage/set-aside-list.js";
import { classesOf, collaboratorsOf, NOUN_KINDS, responsibilitiesOf } from "../design.js";
import { withNoun, withResponsibility, type Design, type Noun } from "../design.js";
import { review } from "../review.js";
import { collaboratorCard, nounCard, responsibilityCard, spareCollaboratorCard } from "./cards.js";
import { KIND_TITLES, UNSORTED } from "./cards.js";
import type { DesignStore } from "./design-store.js";
import { Sorter, type Pile } from "./sorter.js";

const MAX_QUESTIONS = 4;
const NO_CARDS: Design = { nouns: [], responsibilities: [] };

/** The nouns, to be sorted into classes, values and the rest. */
export function nounSorting(store: DesignStore): HTMLElement {
  const pileOf = (kind?: Noun["kind"]): Pile => ({
    id: kind ?? UNSORTED,
    title: kind ? KIND_TITLES[kind] : "Nouns to sort",
    cards: store.design.nouns
      .filter((noun) => noun.kind === kind)
      .map((noun) => nounCard(store, noun)),
  });
  return new Sorter(
    (pile) =>
      html`${pile(pileOf())}
        <div class="piles">${NOUN_KINDS.map(pileOf).map(pile)}</div>
        <div class="choice-row">
          ${newCardTemplate("Add a noun", "blockade", (words) => store.update((design) => withNoun(design, words)))}
          <button @click=${() => store.replace("started again", () => store.first)}>
            Start again
          </button>
          <button @click=${() => store.replace("removed all cards", () => NO_CARDS)}>
            Remove all cards
          </button>
        </div>
        ${setAsideTemplate("Your earlier cards", store.earlier)}`,
  ).element;
}

/** The classes, among which responsibilities and collaborators are handed out. */
export function classSorting(store: DesignStore): HTMLElement {
  return new Sorter((pile) => {
    const { design } = store;
    const classes = classesOf(design);
    const jobsOf = (noun?: Noun): Pile["cards"] =>
      responsibilitiesOf(design, noun).map((each) => responsibilityCard(store, each, noun));
    const pileOf = (noun: Noun): Pile => ({
      id: noun.name,
      title: noun.name,
      cards: [
        ...jobsOf(noun),
        ...collaboratorsOf(design, noun).map((each) => collaboratorCard(store, each, noun)),
      ],
    });
    const spares = classes.map((noun) => spareCollaboratorCard(store, noun));
    return html`${pile({ id: UNSORTED, title: "Responsibilities without a class", cards: jobsOf() })}
      <div class="piles classes">${classes.map(pileOf).map(pile)}</div>
      ${classes.length > 0 ? pile({ id: "collaborators", title: "Collaborators", cards: spares }) : nothing}
      ${newCardTemplate("Add a responsibility", "counts the sixes", (words) => store.update((design) => withResponsibility(design, words)))}
      <div class="review" role="status">${reviewTemplate(design)}</div>`;
  }).element;
}

function reviewTemplate(design: Design): unknown {
  if (classesOf(design).length === 0) return "There is no class yet. Sort some nouns above.";
  const questions = review(design);
  if (questions.length === 0) {
    return "No questions are left. Now test your design: follow one move from card to card.";
  }
  const more = questions.length - MAX_QUESTIONS;
  return html`<b>Questions for your design</b>
    <ul>
      ${questions.slice(0, MAX_QUESTIONS).map((question) => html`<li>${question}</li>`)}
    </ul>
    ${more > 0 ? `And ${more} more after those.` : nothing}`;
}

/** A field for a card of the reader's own. Words that are refused stay in it, with the reason. */
function newCardTemplate(
  name: string,
  example: string,
  add: (words: string) => void,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { words, refusal } = event.target as HTMLFormElement;
    try {
      add(words.value);
      words.value = refusal.value = "";
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal.value = error.message;
    }
  };
  return html`<form class="choice-row" @submit=${submit}>
    <input name="words" aria-label=${name} placeholder=${example} autocomplete="off" />
    <button>${name}</button>
    <output name="refusal"></output>
  </form>`;
}
