import type { CompletionSource } from "@codemirror/autocomplete";
import * as protocol from "../../../index.js";
import type { ToolContext } from "./drawer.js";

const CHAIN = /(?<![\w$.])(self|this)(\??\.[\w$]+|\[\d+\])*\??\.[\w$]*/;
const VARIABLES = ["self", ...Object.keys(protocol)].map((label) => ({ label, type: "variable" }));

/** Completes the members of `self` or `this` from the living object, and the names of the protocol. */
export function completeOn(latest: () => ToolContext): CompletionSource {
  return async (context) => {
    const { from, text } = context.matchBefore(/[\w$]*/) ?? { from: context.pos, text: "" };
    const chain = context.matchBefore(CHAIN);
    if (!chain && (text === "" || context.matchBefore(/\.[\w$]*/))) return null;
    if (!chain) return { from, options: VARIABLES, validFor: /^[\w$]*$/ };
    const { source, path } = latest();
    const [, ...names] = chain.text.slice(0, from - chain.from).match(/[\w$]+/g) ?? [];
    const members = await source.membersAt(path, names);
    const options = members.map(({ name, type }) => ({ label: name, type }));
    return { from, options, validFor: /^[\w$]*$/ };
  };
}
