// The tools that need an editor. This module is loaded when the reader first opens one.
export { openPlayground } from "./playground.js";
export { openViewEditor } from "./view-editor.js";
