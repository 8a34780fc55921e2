// The variant of a module that finds last changes reports its objects, as early as it can.
import type { AnyNode } from "acorn";
import type { Edits } from "./edits.js";
import { isFunction, parentOf } from "./syntax.js";

/** Makes a node report the object that it makes, uses or passes on. */
export function trackObjects(node: AnyNode, edits: Edits): void {
  if (node.type === "ClassBody") return edits.insert(node.start + 1, "#$bgMade=$bg.touch(this);");
  // What is put around an async function would cross what it is rewritten with.
  if (isFunction(node)) return;
  const parent = parentOf(node);
  const isUsed = parent?.type === "MemberExpression" && parent.object === node;
  const isPassed =
    /^(Identifier|ThisExpression|MemberExpression)$/.test(node.type) &&
    parent?.type === "CallExpression" &&
    parent.callee !== node;
  const isMade = /^(New|Call|Object|Array)Expression$/.test(node.type);
  if ((isMade || isUsed || isPassed) && node.type !== "Super" && !mayCutChainShort(node)) {
    edits.wrap(node, "($bg.touch((", ")))");
  }
}

/** In `a?.b.c`, nothing can be put around `a?.b` without changing what the whole means. */
function mayCutChainShort(node: AnyNode): boolean {
  if (node.type === "MemberExpression") return node.optional || mayCutChainShort(node.object);
  return node.type === "CallExpression" && (node.optional || mayCutChainShort(node.callee));
}
