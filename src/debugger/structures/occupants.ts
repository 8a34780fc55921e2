// Who stands on the squares of a board.
import type { LiveObjects } from "../labels/live-objects.js";

/** What programs call the things that stand on a board. */
export const PIECE = /token|piece|pawn|occupa|figur|stone|marker|disc|checker|peg|meeple|player/i;
/** A field of such a name is surely for a piece, even while it is empty. */
export const HOLDS_A_PIECE = /token|piece|pawn|occupa/i;

/** What each square's fields hold, and the pieces whose own fields lead to it. */
export function occupantsOf(
  squares: readonly unknown[],
  live: LiveObjects,
): Map<unknown, unknown[]> {
  const { reader } = live;
  const fields = squares.map((square) => live.fieldsOf(square));
  const classes = new Set(squares.map((square) => reader.classOf(square)));
  const isPiece = (value: unknown): boolean =>
    live.isInstance(value) && !classes.has(reader.classOf(value));
  const canBeEmpty = new Set(
    fields.flatMap((each) => [...each].flatMap(([name, value]) => (isThere(value) ? [] : name))),
  );
  const heldIn = (name: string, value: unknown): readonly unknown[] => {
    if (reader.isCollection(value)) return reader.itemsOf(value);
    if (reader.classOf(value) === "Optional") return [...live.fieldsOf(value).values()];
    const comesAndGoes = live.isAssigned(name) && (canBeEmpty.has(name) || PIECE.test(name));
    return comesAndGoes || HOLDS_A_PIECE.test(name) ? [value] : [];
  };
  const occupants = new Map(
    squares.map((square, index) => [
      square,
      [...(fields[index] ?? [])]
        .filter(([, value]) => reader.idOf(value) !== undefined)
        .flatMap(([name, value]) => heldIn(name, value).filter(isPiece)),
    ]),
  );
  const held = new Set([...occupants.values()].flat().map((piece) => reader.classOf(piece)));
  for (const [className, instances] of squares.length > 0 ? live.byClass : []) {
    if (held.has(className) || classes.has(className) || /move|event/i.test(className)) continue;
    if (instances.length < 2 && !PIECE.test(className)) continue;
    for (const piece of instances) {
      const places = [...live.fieldsOf(piece)].filter(
        ([name]) => live.isAssigned(name) && !/start|home|goal|prev|last|old|target/i.test(name),
      );
      occupants.get(places.find(([, value]) => occupants.has(value))?.[1])?.push(piece);
    }
  }
  return occupants;
}

/** Whether a value is anything but null. */
export function isThere(value: unknown): boolean {
  return value !== null && value !== undefined;
}
