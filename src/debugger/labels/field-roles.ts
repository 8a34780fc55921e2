// What a field is for, as far as its name tells.

/** A coordinate, with any words around it. */
export const AXIS =
  /^(?:pos|position)?(row|col|column|x|y)(?:pos|position|index|number|coord|coordinate)?$/;

/** The roles of a column and of its row. */
const AXES = [
  ["col", "row"],
  ["column", "row"],
  ["x", "y"],
  ["file", "rank"],
  ["spalte", "zeile"],
  ["c", "r"],
] as const;

const MAX_ROLES_KEPT = 10_000;

/** The names of the fields that hold an object's column and row, if it has both. */
export function axesIn(fields: ReadonlyMap<string, unknown>, className = ""): string[] {
  const whole = [...fields.keys()].filter((name) => Number.isInteger(fields.get(name)));
  if (whole.length < 2) return [];
  for (const axes of AXES) {
    const [column, row] = axes.map((axis) => whole.find((it) => roleOf(it, className) === axis));
    if (column && row) return [column, row];
  }
  return [];
}

/** The colour that a field such as `isWhite` gives a piece. */
export function sideOf(field: string, value: unknown): string | undefined {
  if (typeof value !== "boolean" || !/^(is)?white$/i.test(field)) return undefined;
  return value ? "white" : "black";
}

const roles = new Map<string, string>();

/** A field's name without its prefixes and suffixes: "id" for `_tokenId` in a `Token`, and "row" for `currentRowIndex`. */
export function roleOf(field: string, className = ""): string {
  const key = `${className} ${field}`;
  const role = roles.get(key) ?? findRole(field, className.toLowerCase());
  if (roles.size < MAX_ROLES_KEPT) roles.set(key, role);
  return role;
}

function findRole(field: string, className: string): string {
  const bare = field.replace(/^(m_|[_#$])|_/g, "").toLowerCase();
  const prefix = [className, "player", "piece", "token", "pawn", "current"].find(
    (each) => each && bare.startsWith(each) && bare.length > each.length,
  );
  const rest = bare.slice(prefix?.length);
  return AXIS.exec(rest)?.[1] ?? rest;
}
