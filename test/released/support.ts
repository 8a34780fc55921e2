import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of something that a release stored or answered. */
export const releasedFile = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** Its text, with the line ends that it was released with. */
export const releasedText = (name) =>
  readFileSync(releasedFile(name), "utf8").replaceAll("\r\n", "\n");

/** Its data. */
export const released = (name) => JSON.parse(releasedText(name));
