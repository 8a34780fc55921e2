// In the code that is added, `$bg` is the run's Probe.
import type { AnyNode, CallExpression, ClassBody, ForStatement, NewExpression } from "acorn";
import type { PropertyDefinition, TryStatement, YieldExpression } from "acorn";
import type { Site } from "../../site.js";
import { startOfCall } from "./calls.js";
import type { Edits, Span } from "./edits.js";
import { ScopeNames } from "./names.js";
import type { ParsedModule } from "./parse.js";
import {
  hasUseStrict,
  isFunction,
  isInList,
  lineageOf,
  nameOf,
  ownerOf,
  parentOf,
  walk,
  withLabels,
} from "./syntax.js";
import type { FunctionNode } from "./syntax.js";

const REPORT_THROW = "catch($bgError){$bg.threw($bgError);throw $bgError}";

/** What makes some code a frame of the call stack. */
export const FRAME = {
  opening: "$bg.enter();let $bgResult;try{",
  closing: `}${REPORT_THROW}finally{$bg.leave()}`,
};

/** Statements that do nothing of their own, or whose test is their step. */
const NO_STEP = /^(Block|Empty|Try|While|DoWhile)Statement|^Function/;

/** Puts a probe before each statement of a module, and makes its functions report their calls. */
export class Probes {
  readonly sites: Site[] = [];
  /** For each line inside a long expression, the site of the first call that is made on it. */
  private readonly firstCalls = new Map<number, { index: number; offset: number }>();

  constructor(
    private readonly module: ParsedModule,
    private readonly edits: Edits,
  ) {}

  /** Instruments one node. Outer nodes must come first. */
  visit(node: AnyNode): void {
    const parent = parentOf(node);
    if (parent?.type.startsWith("For") && "body" in parent && parent.body === node)
      this.eachRound(parent, node);
    if (/(Statement|Declaration)$/.test(node.type)) this.statement(node);
    if (isFunction(node)) return this.function(node);
    switch (node.type) {
      case "WhileStatement":
      case "DoWhileStatement":
        return this.before(node.test, node, { role: "round" });
      case "ForStatement":
        return this.for(node);
      case "ForInStatement":
      case "ForOfStatement":
      case "SwitchStatement":
        return this.scopeAround(node);
      case "BlockStatement":
        if (this.declaresAny(node)) this.edits.insert(node.start + 1, this.entry(node));
        return;
      case "ReturnStatement":
        if (!node.argument) return;
        return this.result(node.argument, this.probe(node, node, { kind: "return" }));
      case "TryStatement":
        return this.try(node);
      case "YieldExpression":
        return this.yield(node);
      case "AwaitExpression":
        return this.resume(node);
      case "CallExpression":
      case "NewExpression":
        return this.call(node);
      case "StaticBlock":
        return this.block(
          { start: this.module.code.indexOf("{", node.start), end: node.end },
          node,
        );
      case "PropertyDefinition":
        return this.field(node);
      case "ClassBody":
        return this.classBody(node);
    }
  }

  /** What goes before all of the module. */
  beginning(): string {
    return this.entry(this.module.tree);
  }

  /** The probe for the last step of the module. */
  ending(): string {
    const { tree, positions } = this.module;
    return this.probe(tree, tree, { ...positions.end, kind: "end" });
  }

  /** The closure is made only when it is asked for. It can read whatever the code here can. */
  private probe(span: Span, inside: AnyNode, details: Partial<Site> = {}): string {
    const { module } = this;
    const names = ScopeNames.inside(inside, module);
    const id = this.sites.push({
      file: module.file,
      ...module.positions.placeOf(span),
      owner: ownerOf(inside),
      kind: "statement",
      names,
      ...details,
    });
    return `$bg.at($bgBefore+${id})&&$bg.pause($bgCode=>${names.withNamespaces("eval($bgCode)")})`;
  }

  private before(expression: AnyNode, inside: AnyNode, details?: Partial<Site>): void {
    this.edits.wrap(expression, `(${this.probe(expression, inside, details)},`, ")");
  }

  private statement(node: AnyNode): void {
    const parent = parentOf(node) as AnyNode;
    const isHeader = /^For/.test(parent.type) && "body" in parent && parent.body !== node;
    if (isHeader || /^(Export|Labeled)/.test(parent.type) || !hasStep(node)) return;
    const isWritten = this.module.positions.textAt(node.start) !== undefined;
    const details = isForEach(node) ? ({ role: "loop" } as const) : {};
    const probe = isWritten ? `${this.probe(node, parent, details)};` : "";
    if (isInList(node)) this.edits.insert(node.start, probe);
    else this.edits.wrap(node, `{${probe}`, "}");
  }

  /** Notes when a scope is entered, which tells its variables from those of another time. */
  private entry(node: AnyNode): string {
    return `const ${ScopeNames.inside(node, this.module).entry}=$bg.count;`;
  }

  private declaresAny(node: AnyNode): boolean {
    const isScope = this.module.scopes.acquire(node as never) !== null;
    return isScope && ScopeNames.inside(node, this.module).declaresAny;
  }

  private scopeAround(node: AnyNode): void {
    if (this.declaresAny(node)) this.edits.wrap(withLabels(node), `{${this.entry(node)}`, "}");
  }

  private for(node: ForStatement): void {
    this.scopeAround(node);
    if (node.test) this.before(node.test, node, { role: "round" });
    if (node.update) this.before(node.update, node);
  }

  private eachRound(loop: AnyNode, body: AnyNode): void {
    const isStep = !("test" in loop && loop.test);
    const header = { start: loop.start, end: body.start };
    const round = this.declaresAny(loop) && ScopeNames.inside(loop, this.module).round;
    const entry = round ? `const ${round}=$bg.count;` : "";
    const probe = isStep ? this.probe(header, loop, { role: "round" }) : "";
    this.edits.wrap(body, `{${entry}${probe};`, "}");
  }

  private function(node: FunctionNode): void {
    const { body } = node;
    if (body.type === "BlockStatement")
      return this.block(body, node, hasUseStrict(body) ? '"use strict";' : "");
    const afterArrow = { start: this.module.before(body.start, "=>") + 2, end: node.end };
    this.expression(afterArrow, body, node, this.entry(node));
  }

  private block(body: Span, owner: AnyNode, directive = ""): void {
    this.edits.wrap(body, `{${directive}${this.entry(owner)}${FRAME.opening}`, `${FRAME.closing}}`);
    const brace = { start: body.end - 1, end: body.end };
    this.edits.insert(brace.start, `;${this.probe(brace, owner, { kind: "end" })}`);
  }

  /** Makes a function's body out of an expression. */
  private expression(span: Span, value: AnyNode, owner: AnyNode, entry = ""): void {
    this.edits.wrap(
      span,
      `{${entry}${FRAME.opening}${this.probe(value, owner)};return(`,
      `)${FRAME.closing}}`,
    );
    this.result(span, this.probe(value, owner, { kind: "return" }));
  }

  private result(span: Span, probe: string): void {
    // The comma keeps a function without a name from being called after the variable.
    this.edits.wrap(span, "($bgResult=(0,", `),${probe},$bgResult)`);
  }

  /** A throw is reported before a `catch` or a `finally` has run. */
  private try({ block, handler, finalizer }: TryStatement): void {
    this.edits.wrap(block, "{try", `${REPORT_THROW}}`);
    if (!handler) return;
    const opening = `{$bg.caught();${this.entry(handler)}`;
    if (finalizer) this.edits.wrap(handler.body, `${opening}try`, `${REPORT_THROW}}`);
    else this.edits.wrap(handler.body, opening, "}");
  }

  private resume(node: AnyNode): void {
    this.edits.wrap(node, "[", `,${this.probe(node, node, { kind: "resume" })}][0]`);
  }

  private yield(node: YieldExpression): void {
    const { argument, delegate } = node;
    const afterKeyword = { start: node.start + "yield".length, end: node.end };
    this.resume(node);
    if (!argument) this.edits.wrap(node, "", "* $bg.yielding()");
    else if (delegate) this.edits.wrap(argument, "$bg.delegating((", "))");
    else this.edits.wrap(afterKeyword, "* $bg.yielding((", "))");
  }

  /** A call on a later line of its statement gets a site for breakpoints, before its arguments. */
  private call(node: CallExpression | NewExpression): void {
    const { module, sites } = this;
    const { callee } = node;
    const start = startOfCall(node);
    const line = module.positions.lineAt(start);
    const statement = statementAround(node);
    if (!statement || module.positions.lineAt(statement.start) >= line) return;
    const offset = module.parenthesisFrom(callee.end);
    if (!(offset < node.end) || module.isGlobal(callee, "eval")) return;
    // An outer call is met first, though in `a().b()` it is made last.
    const known = this.firstCalls.get(line);
    if (known && known.offset < offset) return;
    if (known) sites[known.index] = { ...(sites[known.index] as Site), role: "later call" };
    this.firstCalls.set(line, { index: sites.length, offset });
    const probe = this.probe({ start, end: node.end }, node, { role: "call" });
    const [first] = node.arguments;
    if (!first) this.edits.insert(offset + 1, `...(${probe},[])`);
    else
      this.edits.wrap(first.type === "SpreadElement" ? first.argument : first, `(${probe},`, ")");
  }

  /** An initialiser is a frame of its own. Only a breakpoint stops at one that calls nothing. */
  private field(node: PropertyDefinition): void {
    const { value } = node;
    // A function takes its name from the field, unless something stands between them.
    if (!value || isFunction(value) || value.type === "ClassExpression") return;
    if (makesCall(value)) {
      this.edits.wrap(value, "(()=>", ")()");
      return this.expression(value, value, node);
    }
    const probe = this.probe(value, node, { role: "call" });
    this.edits.wrap(value, `(()=>{$bg.enter();try{${probe};return(`, ")}finally{$bg.leave()}})()");
  }

  private classBody(node: ClassBody): void {
    const readers = node.body
      .filter((member) => member.type === "PropertyDefinition")
      .filter((field) => field.key.type === "PrivateIdentifier" && !field.static)
      .map(({ key }) => `"${nameOf(key)}":$bgIt=>$bgIt.${nameOf(key)}`);
    if (readers.length === 0) return;
    this.edits.insert(node.start + 1, `static{$bg.expose(this,{${readers}})}`);
  }
}

function makesCall(expression: AnyNode): boolean {
  let isFound = false;
  walk(expression, (node) => {
    isFound ||= /^(Call|New)Expression$/.test(node.type);
    return isFound || isFunction(node) ? "skip" : undefined;
  });
  return isFound;
}

function isForEach(node: AnyNode): boolean {
  return node.type === "LabeledStatement" ? isForEach(node.body) : /^For(In|Of)/.test(node.type);
}

function hasStep(node: AnyNode): boolean {
  if (node.type === "LabeledStatement") return true;
  if (node.type === "ForStatement") return Boolean(node.init);
  if ("declaration" in node) return Boolean(node.declaration && hasStep(node.declaration));
  return (
    !NO_STEP.test(node.type) && !/^(Import|ExportAll)/.test(node.type) && !("directive" in node)
  );
}

/** The statement or arrow's body whose step comes before an expression. A parameter has none. */
function statementAround(expression: AnyNode): AnyNode | undefined {
  for (const node of lineageOf(expression)) {
    const parent = parentOf(node);
    if (/(Statement|Declaration)$/.test(node.type)) return node;
    if (parent?.type === "PropertyDefinition") return undefined;
    if (parent && isFunction(parent)) return parent.body === node ? node : undefined;
  }
  return undefined;
}
