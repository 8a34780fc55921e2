// In the code that is added, `$bgImports` has a getter for each name that the module imports.
import type { AnyNode, ExportDefaultDeclaration, ExportNamedDeclaration, Literal } from "acorn";
import type { Edits } from "./edits.js";
import type { ParsedModule } from "./parse.js";
import { nameOf, parentOf } from "./syntax.js";

/** What a module takes from one other. `*` stands for all that the other exports. */
export interface ModuleRequest {
  readonly specifier: string;
  readonly line: number;
  /** Whether it is a `require` or an `import()`, which loads the other only when it is reached. */
  readonly isLazy?: boolean;
  /** Whether the other is linked at once, but evaluated only when the import is reached. */
  readonly isInPlace?: boolean;
  /** Pairs of the other's name for something, and this module's. */
  readonly imports: readonly (readonly [string, string])[];
  /** Among those, this module's name for its own default export, if that may be a type. */
  readonly mayBeType?: string;
  /** The same pairs for what it only passes on. */
  readonly reexports: readonly (readonly [string, string])[];
}

/** Turns imports and exports into getters, so that a module can be evaluated again and again. */
export class Links {
  readonly requests: ModuleRequest[] = [];
  private readonly exported = new Map<string, string>();
  /** The names under which each import is exported again, if that is all its use. It may be a type. */
  private readonly passedOn = new Map<string, string[]>();
  /** The import whose only use is as the default export. That takes a copy, so it is not passed on. */
  private readonly mayBeType: string | undefined;
  private readonly importedNames: ReadonlySet<string>;
  private readonly uses: ReadonlySet<unknown>;

  constructor(
    private readonly module: ParsedModule,
    private readonly edits: Edits,
  ) {
    const imported = module.tree.body
      .filter((node) => node.type === "ImportDeclaration")
      .flatMap((node) => module.scopes.getDeclaredVariables(node as never));
    this.importedNames = new Set(imported.map(({ name }) => name));
    this.uses = new Set(imported.flatMap((each) => each.references.map((use) => use.identifier)));
    const exports = module.tree.body.flatMap((node) =>
      node.type === "ExportNamedDeclaration" && !node.source ? node.specifiers : [],
    );
    const exportedAs = new Map<unknown, string | undefined>(
      exports.map(({ local, exported }) => [local, nameOf(exported)]),
    );
    for (const { name, references } of imported) {
      const names = references.flatMap(({ identifier }) => exportedAs.get(identifier) ?? []);
      if (names.length > 0 && names.length === references.length) this.passedOn.set(name, names);
    }
    const ofDefault = module.tree.body.find((node) => node.type === "ExportDefaultDeclaration");
    const isExport = ({ identifier }: { identifier: unknown }): boolean =>
      identifier === ofDefault?.declaration || exportedAs.has(identifier);
    this.mayBeType = imported.find(
      ({ name, references }) =>
        name === nameOf(ofDefault?.declaration) && references.every(isExport),
    )?.name;
  }

  /** An object literal with a function that reads each export. */
  get getters(): string {
    const read = (code: string): string =>
      this.module.format.importsProperties ? `{try{return ${code}}catch{}}` : code;
    const entries = [...this.exported].map(
      ([name, code]) => `[${JSON.stringify(name)}]:()=>${read(code)}`,
    );
    return `{${entries}}`;
  }

  /** Rewrites one node. Outer nodes must come first. */
  visit(node: AnyNode): "skip" | undefined {
    switch (node.type) {
      case "ImportDeclaration": {
        const imports = node.specifiers.map((each): [string, string] => {
          if (each.type === "ImportSpecifier")
            return [nameOf(each.imported) ?? "", each.local.name];
          return [each.type === "ImportDefaultSpecifier" ? "default" : "*", each.local.name];
        });
        return this.request(node, node.source, {
          imports: imports.filter(([, local]) => !this.passedOn.has(local)),
          mayBeType: this.mayBeType,
          reexports: imports.flatMap(([from, local]) =>
            (this.passedOn.get(local) ?? []).map((to) => [from, to] as const),
          ),
        });
      }
      case "ExportAllDeclaration":
        return this.request(node, node.source, {
          reexports: [["*", nameOf(node.exported) ?? "*"]],
        });
      case "ExportNamedDeclaration":
        return this.exportNamed(node);
      case "ExportDefaultDeclaration":
        return void this.exportDefault(node);
      case "MetaProperty":
        return void (node.meta.name === "import" && this.edits.replace(node, "$bgMeta"));
      case "ImportExpression":
        this.edits.replace({ start: node.start, end: node.start + "import".length }, "$bgImport");
        return this.requestLazily(node.source);
      case "CallExpression":
        return this.isRequire(node.callee) ? this.requestLazily(node.arguments[0]) : undefined;
      case "Identifier":
        return void (this.uses.has(node) && this.use(node, node.name));
    }
  }

  /** A module in the UMD format passes its `require` on to the function that holds its code. */
  private isRequire(callee: AnyNode): boolean {
    if (callee.type !== "Identifier" || callee.name !== "require") return false;
    return this.module.isGlobal(callee, "require") || this.module.code.includes("define.amd");
  }

  private requestLazily(source: AnyNode | undefined): undefined {
    if (source?.type !== "Literal") return;
    const [specifier, line] = [String(source.value), this.module.positions.lineAt(source.start)];
    this.requests.push({ specifier, line, imports: [], reexports: [], isLazy: true });
  }

  private request(node: AnyNode, source: Literal, names: Partial<ModuleRequest>): "skip" {
    const line = this.module.positions.lineAt(node.start);
    const specifier = String(source.value);
    const { format, tree } = this.module;
    const isInPlace =
      format.becomesCommonJs && tree.body.some((each) => each.end <= node.start && hasEffect(each));
    this.requests.push({ specifier, line, isInPlace, imports: [], reexports: [], ...names });
    this.edits.replace(node, isInPlace ? `;require(${JSON.stringify(specifier)});` : ";");
    return "skip";
  }

  private exportNamed(node: ExportNamedDeclaration): "skip" | undefined {
    const { declaration, specifiers, source } = node;
    if (declaration) {
      const variables = this.module.scopes.getDeclaredVariables(declaration as never);
      const own = variables.filter(({ scope }) => scope.type === "module");
      for (const { name } of own) this.exported.set(name, name);
      return void this.edits.replace({ start: node.start, end: declaration.start }, ";");
    }
    const pairs = specifiers.map(
      (each) => [nameOf(each.local), nameOf(each.exported)] as [string, string],
    );
    if (source) return this.request(node, source, { reexports: pairs });
    for (const [local, name] of pairs) {
      if (this.passedOn.has(local)) continue;
      this.exported.set(name, this.importedNames.has(local) ? `$bgImports.${local}` : local);
    }
    this.edits.replace(node, ";");
    return "skip";
  }

  private exportDefault(node: ExportDefaultDeclaration): void {
    const { declaration } = node;
    const text = this.module.code.slice(node.start, declaration.start);
    const keywords = { start: node.start, end: node.start + text.indexOf("default") + 7 };
    const name =
      declaration.type.endsWith("Declaration") && "id" in declaration && declaration.id?.name;
    this.exported.set("default", name || "$bgDefault");
    if (name) return this.edits.replace(keywords, ";");
    // As a property, a function or class without a name is called "default", as it should be.
    this.edits.replace(keywords, ";const{default:$bgDefault}={default:");
    const hasSemicolon = this.module.code[node.end - 1] === ";";
    this.edits.wrap({ start: keywords.end, end: node.end - Number(hasSemicolon) }, "", "};");
  }

  private use(node: AnyNode, name: string): void {
    const parent = parentOf(node) as AnyNode;
    const isCalled =
      (parent.type === "CallExpression" && parent.callee === node) ||
      parent.type === "TaggedTemplateExpression";
    if (isCalled) return this.edits.wrap(node, "(0,$bgImports.", ")");
    const isShorthand = parent.type === "Property" && parent.shorthand;
    this.edits.insert(node.start, `${isShorthand ? `${name}:` : ""}$bgImports.`);
  }
}

/** Whether it matters if a statement runs before an import or after it. */
function hasEffect(statement: AnyNode): boolean {
  if ("directive" in statement || ("source" in statement && statement.source)) return false;
  return statement.type !== "FunctionDeclaration";
}
