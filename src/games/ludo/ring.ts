// The arithmetic of the ring.
import { SEATS, type Rules, type Seat } from "./rules.js";

/** How many squares the ring has. */
export function ringLength(size: number): number {
  return SEATS.length * (size - 1);
}

/** How many squares of the ring a token walks before it turns into its goal. */
export function lapLength({ size, hasShortLap }: Rules): number {
  return ringLength(size) - (hasShortLap ? 1 : 0);
}

/** The index of the ring square that lies so many steps after a seat's start square. */
export function ringIndexOf(seat: Seat, steps: number, size: number): number {
  return (SEATS.indexOf(seat) * (size - 1) + steps) % ringLength(size);
}
