/**
 * The inspector as an element of a web page.
 * @module boardglass/browser
 */
export { inspect } from "./browser/inspector/inspect.js";
export type { InspectOptions, InspectorElement } from "./browser/inspector/inspect.js";
