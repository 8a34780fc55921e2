/**
 * Views as plain text. It depends on no library, no DOM and no Node module.
 * @module boardglass/text
 */
export { toText } from "./terminal/to-text.js";
