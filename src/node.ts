/**
 * The inspector on a running Node program.
 * @module boardglass/node
 */
export { tap } from "./inspector/node/tap/tap.js";
