import { attempt } from "../../../moldable/reflect.js";
import { RETURNS } from "../../paths.js";
import { functionName } from "../debug-info/names.js";
import type { FunctionInfo } from "../debug-info/table.js";
import type { Type } from "../debug-info/types.js";
import type { Frame } from "../state.js";
import type { Place, Scalar } from "../values/operand.js";
import type { TypedMemory } from "../values/typed-memory.js";
import type { GlobalNames, Surroundings } from "./global-names.js";

/** What the names in an expression can mean. */
export interface Names {
  readonly globals: GlobalNames;
  readonly surroundings: Surroundings;
  readonly variables: ReadonlyMap<string, Place | Scalar>;
  /** The class whose members need no object before them. */
  readonly owner?: Type;
  /** In a lambda: whether the function around it has such a variable, which hides any global. */
  isUncaptured?(name: string): boolean;
}

/** The variables that one call can name where it stands. */
export class Scope implements Names {
  readonly function: FunctionInfo;
  readonly surroundings: Surroundings;
  /** With `this` and what a lambda has captured. The place of a reference is that of the reference. */
  readonly variables = new Map<string, Place | Scalar>();
  private readonly hidden = new Map<string, Place>();
  private globalsByName?: ReadonlyMap<string, Place | Scalar>;

  constructor(
    private readonly memory: TypedMemory,
    readonly globals: GlobalNames,
    readonly frame: Frame,
  ) {
    const { table } = memory.types;
    this.function = table.functions[frame.function] as FunctionInfo;
    this.surroundings = globals.surroundingsOf(this.function);
    const declared = frame.variables.flatMap(({ variable, address }) => {
      const info = table.variables[variable];
      return info?.name ? { info, operand: { type: memory.types.at(info.type), address } } : [];
    });
    const scopes = this.scopesAround(frame.site.scope);
    const statics = globals.statics.filter(
      ({ info }) => scopes.includes(info.scope ?? -1) && info.line <= frame.site.line,
    );
    const outermostFirst = [...declared, ...statics].sort(
      (a, b) => scopes.indexOf(b.info.scope ?? -1) - scopes.indexOf(a.info.scope ?? -1),
    );
    if (frame.result !== undefined)
      this.variables.set(RETURNS, {
        type: memory.types.at(this.function.returns),
        address: frame.result,
      });
    for (const { info, operand } of outermostFirst) {
      if (info.name === "this" && functionName(this.function) === "lambda")
        this.addCaptures(operand as Place);
      else if (info.isArtificial && info.name !== "this")
        this.hidden.set(info.name, operand as Place);
      else this.variables.set(info.name, { ...operand, type: this.measured(operand.type) });
    }
  }

  /** The class of `this`, or of a static member function. */
  get owner(): Type | undefined {
    const self = this.variables.get("this")?.type;
    if (self) return self.kind === "pointer" ? self.target : self;
    const { owner } = this.function;
    return owner === undefined ? undefined : this.memory.types.at(owner);
  }

  /** The globals, by names that mean them here. One that a variable or a member hides is written in full. */
  get outer(): ReadonlyMap<string, Place | Scalar> {
    const isHidden = (name: string): boolean =>
      this.variables.has(name) || !!this.owner?.member(name) || this.isUncaptured(name);
    const inFull = (name: string): string => (name.includes("::") ? name : `::${name}`);
    return (this.globalsByName ??= new Map(
      [...this.globals.seenFrom(this.function)].map(([name, { fullName, operand }]) => [
        isHidden(name) ? inFull(fullName) : name,
        operand,
      ]),
    ));
  }

  isUncaptured(name: string): boolean {
    const { symbol, line } = this.function;
    const { variables, scopes, functions } = this.memory.types.table;
    const isAround = (outer?: FunctionInfo): boolean =>
      !!outer &&
      symbol.startsWith(`_ZZ${outer.symbol === "main" ? "4main" : outer.symbol.slice(2)}E`);
    return (
      functionName(this.function) === "lambda" &&
      variables.some(
        (each) =>
          each.name === name &&
          each.line <= line &&
          isAround(functions[scopes[each.scope ?? -1]?.function ?? -1]),
      )
    );
  }

  private scopesAround(scope: number | undefined): number[] {
    if (scope === undefined) return [];
    return [scope, ...this.scopesAround(this.memory.types.table.scopes[scope]?.parent)];
  }

  /** The `this` of a lambda is an object that holds its captures. */
  private addCaptures({ type, address }: Place): void {
    const closure = attempt(() => this.memory.word(address), undefined);
    if (closure === undefined) return;
    for (const { name, type: held, offset } of type.target.members)
      this.variables.set(name === "__this" ? "this" : name, {
        type: held,
        address: closure + offset,
      });
  }

  /** `int cells[rows][columns]` has its lengths in hidden variables. */
  private measured(type: Type): Type {
    if (type.info.kind !== "array" || type.size > 0) return type;
    const variable = this.hidden.get(type.info.lengthVariable ?? "");
    const length = variable
      ? attempt(() => Number(this.memory.read(variable)), undefined)
      : type.length;
    return length === undefined ? type : this.measured(type.target).array(length);
  }
}
