// How UML writes classes, members and relations. Every output format shares these words.
import type { Classifier, Marked, Member, Relation, Visibility } from "./model.js";

/** How UML writes each visibility. */
export const SIGNS: Record<Visibility, string> = {
  public: "+",
  protected: "#",
  package: "~",
  private: "-",
};

/** A member and each of its overloads. */
export function signaturesOf(member: Member): Member[] {
  const { overloads = [], ...first } = member;
  return [first, ...overloads];
}

/** The sign of a member's visibility. The constants of an enum have none. */
export function signOf(member: Member): string {
  return member.literal ? "" : SIGNS[member.visibility];
}

/** A member without its sign: `move(steps: number): void`. */
export function signatureOf(member: Member): string {
  const { name, optional, typeParameters = "", parameters, type, kind, readonly } = member;
  const call = kind === "field" ? "" : `${typeParameters}(${parameters?.join(", ") ?? ""})`;
  const constness = kind === "method" && readonly ? " const" : "";
  return `${name}${optional ? "?" : ""}${call}${constness}${type ? `: ${type}` : ""}`;
}

/** A member in plain text, with words for what a diagram underlines or slants. */
export function describeMember(member: Member): string {
  const words = [signOf(member), member.static && "static", member.abstract && "abstract"];
  return [...words, signatureOf(member)].filter(Boolean).join(" ");
}

/** The name of a class with its type parameters. */
export function titleOf({ name, typeParameters = "" }: Classifier): string {
  return name + typeParameters;
}

/** What a class is, in the words of its source: "abstract class", "record", "enum". */
export function sortOf({ kind, stereotype, abstract }: Classifier): string {
  return `${abstract ? "abstract " : ""}${stereotype ?? kind}`;
}

/** The words in guillemets above the name of a class. */
export function stereotypesOf(box: Classifier): string[] {
  const kind = { class: undefined, interface: "interface", enum: "enumeration" }[box.kind];
  const words = [box.abstract && "abstract", box.stereotype ?? kind, box.external && "external"];
  return [...marksOf(box), ...words.filter((word) => typeof word === "string")];
}

/** "planned", "added", "removed" or "changed", as far as they apply. */
export function marksOf({ planned, change }: Marked): string[] {
  return [...(planned ? ["planned"] : []), ...(change ? [change] : [])];
}

/** Some words as a stereotype: `«planned, interface»`, or nothing for no words. */
export function inGuillemets(words: readonly string[]): string {
  return words.length > 0 ? `«${words.join(", ")}»` : "";
}

/** The names and other words in a signature or a sentence. */
export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\d_$]+/gu) ?? [];
}

/** A text in lines of some length, for a note. A longer word stays whole. */
export function shortLinesOf(text: string, length = 45): string[] {
  return text.match(new RegExp(`\\S.{0,${length - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
}

/** What is written along an arrow. */
export function captionOf(relation: Relation, role = relation.role): string {
  const marks = inGuillemets(marksOf(relation));
  return [role ?? relation.typeArguments, marks].filter(Boolean).join(" ");
}
