import type { AnyNode } from "acorn";
import type { Scope } from "eslint-scope";
import type { Names } from "../../site.js";
import { namespaceOf, type Namespace } from "./namespaces.js";
import type { ParsedModule } from "./parse.js";
import { isFunction, parentOf } from "./syntax.js";

const known = new WeakMap<Scope, ScopeNames>();

/** The variables that code in one scope can name, worked out when asked. Imports are not among them. */
export class ScopeNames implements Names {
  private visible: Names | undefined;
  private readonly own: ReadonlySet<string>;
  private readonly namespace: Namespace | undefined;
  private readonly upper: ScopeNames | undefined;

  /** The names for code that stands directly inside a node. */
  static inside(node: AnyNode, module: ParsedModule): ScopeNames {
    const scope = module.scopes.acquire(node as never, true) as Scope | null;
    return scope
      ? ScopeNames.of(scope, module)
      : ScopeNames.inside(parentOf(node) as AnyNode, module);
  }

  private static of(scope: Scope, module: ParsedModule): ScopeNames {
    const names = known.get(scope) ?? new ScopeNames(scope, module);
    known.set(scope, names);
    return names;
  }

  private constructor(
    private readonly scope: Scope,
    module: ParsedModule,
  ) {
    const declared = scope.variables.filter(
      ({ name, defs: [first] }) =>
        first && first.type !== "ImportBinding" && module.words.has(name),
    );
    this.namespace = namespaceOf(scope, module);
    const exported = this.namespace?.variables ?? [];
    this.own = new Set([...declared.map(({ name }) => name), ...exported]);
    this.upper = scope.upper ? ScopeNames.of(scope.upper as Scope, module) : undefined;
  }

  get local(): readonly string[] {
    return (this.visible ??= this.collect()).local;
  }

  get outer(): readonly string[] {
    return (this.visible ??= this.collect()).outer;
  }

  get parameters(): Names["parameters"] {
    const { block, variables } = this.scope.variableScope;
    const { params = [] } = block as unknown as { params?: AnyNode[] };
    return params.map((parameter, index) => {
      const names = variables
        .filter(({ defs: [it] }) => it?.type === "Parameter" && "index" in it && it.index === index)
        .map(({ name }) => name);
      const { type } = parameter.type === "AssignmentPattern" ? parameter.left : parameter;
      return type.endsWith("Pattern") ? names : (names[0] ?? "");
    });
  }

  /** Whether this is the head of a `for…of` or a `for…in`, which sets its variables without a line. */
  get isSetEachRound(): boolean {
    return /^For(Of|In)/.test(this.scope.block.type);
  }

  /** Whether this very scope declares anything. */
  get declaresAny(): boolean {
    return this.own.size > 0;
  }

  /** The hidden variable that holds the step at which this scope was entered. */
  get entry(): string {
    const node = this.scope.block as unknown as AnyNode;
    return `$bg${isFunction(node) ? "Call" : node.type}${node.start}`;
  }

  /** For the head of a loop, whose variables are new in each round: the same for the round. */
  get round(): string | undefined {
    return this.scope.type === "for" ? `${this.entry}Round` : undefined;
  }

  /** The scope that declares the variable which a name means here. */
  declarerOf(name: string): ScopeNames | undefined {
    return this.own.has(name) ? this : this.upper?.declarerOf(name);
  }

  /** For a variable that this scope exports as a namespace, the variable that holds the namespace. */
  holderOf(name: string): string | undefined {
    return this.namespace?.variables.includes(name) ? this.namespace.object : undefined;
  }

  /** Some code, made to see the exported variables of the namespaces around here by their own names. */
  withNamespaces(code: string, from: ScopeNames = this): string {
    const { object, variables } = this.namespace ?? {};
    const visible = variables?.filter((name) => from.declarerOf(name) === this) ?? [];
    const wrapped = visible.length > 0 ? `(({${visible}})=>${code})(${object})` : code;
    return this.upper?.withNamespaces(wrapped, from) ?? wrapped;
  }

  /** Whether another scope is in the same function as this one, and not in one within it. */
  sharesFunctionWith(other: ScopeNames): boolean {
    return this.scope.variableScope === other.scope.variableScope;
  }

  private collect(): Names {
    const { own, scope, upper: { local = [], outer = [] } = {} } = this;
    const visible = (names: readonly string[]): string[] => names.filter((name) => !own.has(name));
    return scope.variableScope === scope
      ? { local: [...own], outer: visible([...local, ...outer]) }
      : { local: [...visible(local), ...own], outer: visible(outer) };
  }
}
