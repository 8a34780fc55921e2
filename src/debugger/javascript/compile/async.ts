// An async function becomes a generator that the run's own event loop drives, so that a whole run
// takes no real time and can be replayed at once. In the code that is added, `$bgAsync` is a Coroutines.
import type { AnyNode, ForOfStatement } from "acorn";
import { markAsyncFunctions } from "./async-prototypes.js";
import type { Edits } from "./edits.js";
import type { ParsedModule } from "./parse.js";
import {
  isFunction,
  lineageOf,
  ownerOf,
  parentOf,
  withLabels,
  type FunctionNode,
} from "./syntax.js";

/** Rewrites `async` and `await`. */
export class AsyncRewriter {
  /** Whether the module awaits outside any function. */
  awaitsAtTop = false;

  constructor(
    private readonly module: ParsedModule,
    private readonly edits: Edits,
  ) {}

  /** What goes around the probes of a node. Outer nodes must come first. */
  visitOutside(node: AnyNode, isProbed: boolean): void {
    markAsyncFunctions(node, this.edits);
    if (isFunction(node) && node.async) this.function(node, isProbed);
  }

  /** What goes inside them. */
  visitInside(node: AnyNode, isProbed: boolean): void {
    const wait = isProbed ? "yield*$bg.awaiting(" : "yield*(";
    if (node.type === "AwaitExpression") {
      this.edits.hide({ start: node.start, end: node.start + "await".length });
      this.edits.wrap(node, `(${wait}$bgAsync.await((`, "))))");
      this.awaitsAtTop ||= !functionAround(node);
    } else if (node.type === "ForOfStatement" && node.await) {
      this.loop(node, wait);
      this.awaitsAtTop ||= !functionAround(node);
    } else if (node.type === "YieldExpression" && node.delegate && functionAround(node)?.async) {
      this.edits.wrap(node.argument as AnyNode, "$bgAsync.delegate((", "))");
    } else if (node.type === "Identifier" && node.name === "arguments") {
      if (isVariable(node) && asyncArrowAround(node)) this.edits.replace(node, "$bg_arguments");
    }
  }

  /** `async f(a) {…}` becomes `f($bg0) { return $bgAsync.call({ *f(a) {…} }.f, …) }`. */
  private function(node: FunctionNode, isProbed: boolean): void {
    const { module, edits } = this;
    const isArrow = node.type === "ArrowFunctionExpression";
    const start = this.hideKeywords(node);
    const code = module.code.slice(node.start, node.end);
    // The outer function has as many plain parameters as give it the same length.
    const plain = node.params.findIndex(({ type }) =>
      /^(AssignmentPattern|RestElement)$/.test(type),
    );
    const dummies = node.params.slice(0, plain < 0 ? undefined : plain).map((_, i) => `$bg${i},`);
    const values = isArrow ? `[${dummies.join("")}...$bgRest]` : "arguments";
    const head = isArrow ? `(${dummies.join("")}...$bgRest)=>` : `(${dummies.join("")})`;
    const keepsArguments = isArrow && /\barguments\b/.test(code) && !asyncArrowAround(node);
    const kept = keepsArguments ? 'const $bg_arguments=typeof arguments=="object"&&arguments;' : "";
    const parent = hasSuper(node, code)
      ? "__proto__:$bgAsync.super($bgKey=>super[$bgKey],($bgKey,$bgIt)=>super[$bgKey]=$bgIt),"
      : "";
    const name = JSON.stringify(ownerOf(node).split(".").at(-1));
    edits.wrap(
      { start, end: node.end },
      `${head}{${kept}return $bgAsync.${node.generator ? "generate" : "call"}({${parent}*${name}`,
      `}[${name}],()=>this,${values})}`,
    );
    if (!isArrow) return;
    if (module.code[start] !== "(") edits.wrap(node.params[0] as AnyNode, "(", ")");
    const arrow = module.before(node.body.start, "=>");
    edits.hide({ start: arrow, end: arrow + 2 });
    if (node.expression && !isProbed)
      edits.wrap({ start: arrow + 2, end: node.end }, "{return(", ")}");
  }

  /** Hides `async` and any star, and tells where the parameters begin. */
  private hideKeywords(node: FunctionNode): number {
    const { module, edits } = this;
    const parent = parentOf(node) as AnyNode;
    const isMethod =
      parent.type === "MethodDefinition" || (parent.type === "Property" && parent.method);
    const head = isMethod && parent.value === node ? parent : node;
    const keyword = module.code.indexOf("async", head.start);
    edits.hide({ start: keyword, end: keyword + "async".length });
    if (node.generator) {
      const star = module.code.indexOf("*", keyword);
      edits.hide({ start: star, end: star + 1 });
    }
    const parenthesis = module.parenthesisFrom(node.start);
    const first = node.params[0]?.start ?? Infinity;
    return parenthesis < first ? parenthesis : first;
  }

  /** Each round of `for await` is a `for` over one item, so that `break` and labels stay as they are. */
  private loop(node: ForOfStatement, wait: string): void {
    const keyword = this.module.code.indexOf("await", node.start);
    this.edits.hide({ start: keyword, end: keyword + "await".length });
    const close = `catch($bgError){$bgLoop.hasThrown=true;throw $bgError}finally{${wait}$bgLoop.close())}`;
    this.edits.wrap(
      withLabels(node),
      "{const $bgLoop=$bgAsync.loop();try{do{",
      `}while($bgLoop.goesOn)}${close}}`,
    );
    this.edits.wrap(node.right, `${wait}$bgLoop.next($bgLoop.goesOn||(`, ")))");
  }
}

function functionAround(node: AnyNode): FunctionNode | undefined {
  return lineageOf(node).slice(1).find(isFunction);
}

/** Whether an async arrow, which as a generator has `arguments` of its own, hides the real ones. */
function asyncArrowAround(node: AnyNode): boolean {
  const nearest = lineageOf(node)
    .slice(1)
    .filter(isFunction)
    .find((each) => each.async || each.type !== "ArrowFunctionExpression");
  return nearest?.type === "ArrowFunctionExpression";
}

function isVariable(node: AnyNode): boolean {
  const parent = parentOf(node) as AnyNode;
  const isKey =
    ("property" in parent && parent.property === node) || ("key" in parent && parent.key === node);
  return !isKey || ("computed" in parent && parent.computed);
}

function hasSuper(node: FunctionNode, code: string): boolean {
  if (!/\bsuper\s*[.[]/.test(code)) return false;
  const home = lineageOf(node).find(
    (each) =>
      /^(PropertyDefinition|StaticBlock)$/.test(each.type) ||
      (isFunction(each) && each.type !== "ArrowFunctionExpression"),
  );
  if (!home || !isFunction(home)) return home !== undefined;
  const parent = parentOf(home) as AnyNode;
  return parent.type === "MethodDefinition" || (parent.type === "Property" && parent.method);
}
