// What a command tells its user beside its result. It may quote their files, so it is made printable.
import { printable } from "../input/printable.js";

/** Writes a line to standard error. */
export function say(message: string): void {
  console.error(printable(message));
}

/** Tells of something that the command could not do. */
export function complain(message: string): void {
  say(`boardglass: ${message}`);
}

/** Tells of something that may make the result incomplete. */
export function warn(message: string): void {
  say(`warning: ${message}`);
}
