// Signatures give up their least telling words before the print of a picture shrinks.
import { groupBy } from "../../moldable/collections.js";
import type { Box, Diagram } from "../diagram.js";
import type { Entry } from "../entries.js";
import { signatureOf } from "../notation.js";
import { areaOfBoxes } from "./boxes.js";
import { widthOf } from "./measure.js";
import { pointsForArea, PAGE_TO_BOX_RATIO, TEXT_SIZE } from "./page.js";

/** The sizes of print below which qualifiers go, and then the names of parameters. */
const POINTS = { forQualifiers: 9.5, forNames: 8 };
/** A signature of this width is not worth the loss of its parameters' names. */
const SHORT_ENOUGH = 210;

/** Quoted text comes first, so that nothing in it is taken for a qualifier. */
const QUALIFIERS =
  /("[^"]*"|'[^']*')|\b(?:const|readonly) | const\b|\bstd::|(?<! )&+| &+(?=$|[,)>])/g;

/** A diagram whose signatures are as complete as its page allows. At `all` they stay whole. */
export function withShortSignatures(diagram: Diagram): Diagram {
  if (diagram.detail === "all") return diagram;
  const pointsOf = (each: Diagram): number => pointsForArea(areaOfBoxes(each) * PAGE_TO_BOX_RATIO);
  if (pointsOf(diagram) >= POINTS.forQualifiers) return diagram;
  const plain = rewritten(diagram, ({ text }) => withoutQualifiers(text));
  return pointsOf(plain) >= POINTS.forNames ? plain : rewritten(plain, withoutParameterNames);
}

function withoutQualifiers(text: string): string {
  // In `operator&`, the ampersand is the name.
  const [name = "", rest = ""] = text.split(/(?=[(:])(.*)/s);
  return name + rest.replace(QUALIFIERS, "$1").replace(/^(\(.*\)) const\b/, "$1");
}

function withoutParameterNames({ member, text }: Entry): string {
  const isAsDeclared = text === withoutQualifiers(signatureOf(member));
  if (!isAsDeclared || widthOf(text, TEXT_SIZE) <= SHORT_ENOUGH) return text;
  const parameters = member.parameters?.map((each) =>
    each.replace(/^(\.\.\.)?(?:[\p{L}\p{N}_$]+|\{[^}]*\})(\??): (.*)/su, "$1$3$2"),
  );
  return withoutQualifiers(signatureOf({ ...member, parameters }));
}

/** What has changed stays whole, and so do overloads that could no longer be told apart. */
function rewritten(diagram: Diagram, shorten: (entry: Entry) => string): Diagram {
  const shortened = (entries: readonly Entry[]): Entry[] => {
    const alike = groupBy(entries, shorten);
    return entries.map((entry) => {
      const text = shorten(entry);
      return entry.member.change || alike.get(text)?.length !== 1 ? entry : { ...entry, text };
    });
  };
  const boxes = diagram.boxes.map((box): Box => ({
    ...box,
    fields: shortened(box.fields),
    methods: shortened(box.methods),
  }));
  return { ...diagram, boxes };
}
