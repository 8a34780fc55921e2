// The lines in the box of a class.
import { groupBy } from "../moldable/collections.js";
import type { Detail, Member } from "./model.js";
import { inGuillemets, marksOf, signatureOf, signaturesOf, signOf } from "./notation.js";

const GETTER = /^(get|is)(?=.)/;
const SETTER = /^set(?=.)/;
const MAX_CONSTANTS = 8;
const CONSTANTS_AS_SAMPLE = 3;

/** One line in the box of a class. */
export interface Entry {
  readonly member: Member;
  readonly sign: string;
  readonly text: string;
  /** What follows the text: `{get, set}`, `«added»`. */
  readonly remark: string;
}

/** The lines for some members. A field that is drawn as an arrow gets none. */
export function entriesOf(
  members: readonly Member[],
  isArrow: (field: Member) => boolean,
  detail: Detail,
): Entry[] {
  const signatures = members.flatMap(signaturesOf);
  const isListed = ({ member }: Entry): boolean => member.kind !== "field" || !isArrow(member);
  if (detail === "all") return signatures.map((member) => entryOf(member)).filter(isListed);
  if (detail === "design") return withAccessNoted(signatures).filter(isListed);
  return withFewConstants(withProperties(signatures).filter(isListed));
}

/** In a design, the role of an arrow says what the line of its field would: `-board {get}`. */
export function roleOf(field: Member, members: readonly Member[]): string {
  const properties = [...(field.static ? ["static"] : []), ...accessTo(field, members)];
  return `${signOf(field)}${field.name.replace(/^#/, "")} ${inBraces(properties)}`.trim();
}

function entryOf(member: Member, access = ""): Entry {
  const remark = [access, inGuillemets(marksOf(member))].filter(Boolean).join(" ");
  return { member, sign: signOf(member), text: signatureOf(member), remark };
}

/** A field keeps its own sign, and its plain getter and setter are noted: `-size: int {get, set}`. */
function withAccessNoted(members: readonly Member[]): Entry[] {
  const fields = new Set(members.filter(({ kind }) => kind === "field").map(({ name }) => name));
  return members
    .filter((member) => !fields.has(member.accesses ?? "") || accessBy(member).length === 0)
    .map((member) => entryOf(member, inBraces(accessTo(member, members))));
}

function inBraces(properties: readonly string[]): string {
  return properties.length > 0 ? `{${properties.join(", ")}}` : "";
}

/** "get" and "set", as far as a field has such accessors. */
function accessTo({ kind, name }: Member, members: readonly Member[]): string[] {
  const accessors = kind === "field" ? members.filter(({ accesses }) => accesses === name) : [];
  return [...new Set(accessors.flatMap(accessBy))].sort();
}

function accessBy(member: Member): string[] {
  const { kind, parameters, readonly } = member;
  if (kind === "field") return !isAccessor(member, /^/) ? [] : readonly ? ["get"] : ["get", "set"];
  if (parameters?.length === 0 && isAccessor(member, GETTER)) return ["get"];
  return parameters?.length === 1 && isAccessor(member, SETTER) ? ["set"] : [];
}

/** Where private fields are hidden, a plain `getSize` and `setSize` make `+size: int {get, set}`. */
function withProperties(members: readonly Member[]): Entry[] {
  const accessors = (verb: RegExp, parameters: number): Map<string | undefined, Member[]> =>
    groupBy(
      members.filter((each) => each.parameters?.length === parameters && isAccessor(each, verb)),
      ({ accesses }) => accesses,
    );
  const [getters, setters] = [accessors(GETTER, 0), accessors(SETTER, 1)];
  return members.flatMap((member) => {
    const name = (member.kind === "field" ? member.name : member.accesses) ?? "";
    const [getter, setter] = [getters.get(name)?.[0], setters.get(name)?.[0]];
    if (member === getter)
      return entryOf({ ...member, name, kind: "field" }, setter ? "{get, set}" : "{get}");
    return getter && (member === setter || member.kind === "field") ? [] : entryOf(member);
  });
}

function isAccessor(member: Member, verb: RegExp): boolean {
  const { name, accesses } = member;
  const isNamesake = accesses !== undefined && bare(accesses) === bare(name.replace(verb, ""));
  return isNamesake && verb.test(name) && marksOf(member).length === 0;
}

/** `m_size`, `size_`, `isOpen` and `Size` without their trimmings. */
function bare(name: string): string {
  return name.replace(/^(m_|m(?=[A-Z])|[iI]s(?=[A-Z_]))|[_#]/g, "").toLowerCase();
}

function isConstant({ kind, static: isStatic, readonly, name, type = "" }: Member): boolean {
  const isFixed = readonly || /\bconst\b/.test(type) || name === name.toUpperCase();
  return kind === "field" && !!isStatic && isFixed;
}

/** A class full of settings would take the whole page, so most of its constants are only counted. */
function withFewConstants(entries: Entry[]): Entry[] {
  const constants = entries.filter(({ member, remark }) => isConstant(member) && !remark);
  if (constants.length <= MAX_CONSTANTS) return entries;
  const counted = new Set(constants.slice(CONSTANTS_AS_SAMPLE));
  const name = `… and ${counted.size} more constants`;
  const rest = entryOf({ name, kind: "field", visibility: "public", literal: true });
  return entries.flatMap((entry) =>
    entry === constants.at(-1) ? rest : counted.has(entry) ? [] : entry,
  );
}
