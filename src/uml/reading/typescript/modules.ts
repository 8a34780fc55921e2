import type TS from "typescript";
import { groupBy } from "../../../moldable/collections.js";
import { folderOf, nameOf, resolvePath, sharedDepth, stemOf } from "../../paths.js";
import type { Meaning } from "../declaration.js";
import { Scope } from "../scope.js";
import { ts } from "./compiler.js";
import { moduleKey, pathOf } from "./types.js";

/** Gives the names that a file exports. */
type Exports = () => Scope;

/** Knows what each file exports, and links imports to it, with no configuration to go by. */
export class Modules {
  private readonly exports = new Map<string, Exports>();
  /** On Windows and macOS an import finds its file in any letter case. */
  private readonly inLowerCase = new Map<string, Exports>();
  private byName?: Map<string, string[]>;

  /** Adds a file, which is parsed and linked when its exports are first asked for. */
  add(scope: Scope, parse: () => TS.SourceFile): Exports {
    let exported: Scope | undefined;
    const exports = (): Scope => (exported ??= this.link(parse(), scope));
    this.exports.set(stemOf(scope.file), exports);
    this.inLowerCase.set(stemOf(scope.file).toLowerCase(), exports);
    return exports;
  }

  /** Notes what a file imports into its scope, and returns what it exports from there. */
  private link(file: TS.SourceFile, scope: Scope): Scope {
    const exported = new Scope();
    const links = new ModuleLinks(scope, exported, (specifier) => this.find(specifier, scope.file));
    for (const statement of file.statements) links.read(statement);
    for (const [, specifier = ""] of file.text.matchAll(/\bimport\(["']([^"'\n]+)["']\)/g)) {
      links.bind(scope, moduleKey(specifier), specifier);
    }
    return exported;
  }

  private find(specifier: string, importer: string): Scope | undefined {
    const bare = specifier.replace(/\.[cm]?[jt]sx?$/, "");
    const path = bare.startsWith(".")
      ? resolvePath(folderOf(importer), bare)
      : this.guess(bare, importer);
    if (path === undefined) return undefined;
    const paths = [path, resolvePath(path, "index")];
    return [
      ...paths.map((each) => this.exports.get(each)),
      ...paths.map((each) => this.inLowerCase.get(each.toLowerCase())),
    ].find(Boolean)?.();
  }

  /** A path alias, as in `@/board/square` or `src/board`, means the nearest file that ends so. */
  private guess(specifier: string, importer: string): string | undefined {
    if (!/^[@~#$]|\//.test(specifier)) return undefined;
    const paths = (): string[] =>
      [...this.inLowerCase.keys()].map((path) => path.replace(/\/index$/, ""));
    this.byName ??= groupBy(paths(), nameOf);
    const unmarked = specifier.replace(/^[@~#$]\/?/, "").toLowerCase();
    const namesakes = this.byName.get(nameOf(unmarked)) ?? [];
    const nearness = (path: string): number => sharedDepth(path, importer.toLowerCase());
    const endingIn = (end: string): string | undefined =>
      namesakes
        .filter((path) => `/${path}`.endsWith(`/${end}`) || end === `src/${path}`)
        .sort((a, b) => nearness(b) - nearness(a))[0];
    const isNamedAlias = /^[@~#$]\w/.test(specifier);
    return (
      endingIn(unmarked) ?? (isNamedAlias ? endingIn(unmarked.replace(/^[^/]*\//, "")) : undefined)
    );
  }
}

/** The imports and exports of one file, in the syntax of ES modules and of CommonJS. */
class ModuleLinks {
  constructor(
    private readonly scope: Scope,
    private readonly exported: Scope,
    private readonly find: (specifier: string) => Scope | undefined,
  ) {}

  read(node: TS.Statement): void {
    if (ts.isImportDeclaration(node)) this.readImport(node);
    else if (ts.isExportDeclaration(node)) this.readExport(node);
    else if (ts.isExportAssignment(node)) this.exportValue("default", node.expression);
    else if (ts.isImportEqualsDeclaration(node)) this.readAlias(node.name, node.moduleReference);
    else if (ts.isExpressionStatement(node)) this.readCommonJsExport(node.expression);
    const named: readonly TS.Node[] = ts.isVariableStatement(node)
      ? node.declarationList.declarations
      : [node];
    for (const each of named as TS.NamedDeclaration[]) {
      if (ts.isVariableDeclaration(each) && each.initializer)
        this.readAlias(each.name, each.initializer);
      const flags = ts.getCombinedModifierFlags(each);
      if (!(flags & ts.ModifierFlags.Export)) continue;
      const name = each.name?.getText() ?? "default";
      this.exportName(flags & ts.ModifierFlags.Default ? "default" : name, [name]);
    }
  }

  /** Lets a name stand for one export of a module, or without `original` for the whole module. */
  bind(scope: Scope, name: string, specifier: string, original?: string): void {
    scope.import(name, (): Meaning => {
      const module = this.find(specifier);
      const found = module?.lookInside([original ?? "default"]);
      if (module && !original) return { ...found, inside: module };
      return found ?? { foreign: [original && original !== "default" ? original : name] };
    });
  }

  private readImport({ importClause, moduleSpecifier }: TS.ImportDeclaration): void {
    const from = specifierIn(moduleSpecifier) ?? "";
    const { name, namedBindings } = importClause ?? {};
    if (name) this.bind(this.scope, name.text, from, "default");
    if (!namedBindings) return;
    if (ts.isNamespaceImport(namedBindings))
      return this.bind(this.scope, namedBindings.name.text, from);
    for (const { name, propertyName = name } of namedBindings.elements) {
      this.bind(this.scope, name.text, from, propertyName.text);
    }
  }

  private readExport({ exportClause, moduleSpecifier }: TS.ExportDeclaration): void {
    const from = specifierIn(moduleSpecifier);
    if (!exportClause) return this.exported.open(() => this.find(from ?? ""));
    if (ts.isNamespaceExport(exportClause))
      return this.bind(this.exported, exportClause.name.text, from ?? "");
    for (const { name, propertyName = name } of exportClause.elements) {
      if (from) this.bind(this.exported, name.text, from, propertyName.text);
      else this.exportName(name.text, [propertyName.text]);
    }
  }

  /** `const Piece = Token`, `import Loop = Engine.Loop`, and all forms of `require`. */
  private readAlias(name: TS.BindingName, value: TS.Node): void {
    const from = required(value);
    if (ts.isObjectBindingPattern(name) && from) {
      for (const { name: local, propertyName = local } of name.elements) {
        this.bind(this.scope, local.getText(), from, propertyName.getText());
      }
    }
    if (!ts.isIdentifier(name) || this.bindRequired(this.scope, name.text, value)) return;
    const path = pathOf(value);
    if (path) this.scope.import(name.text, () => this.scope.lookUp(path));
  }

  private readCommonJsExport(node: TS.Expression): void {
    if (ts.isCallExpression(node) && pathOf(node.expression)?.join(".") === "Object.assign") {
      const [target, ...objects] = node.arguments;
      if (exportNamedBy(target) === "default") objects.forEach((each) => this.exportAll(each));
    }
    if (!ts.isBinaryExpression(node)) return;
    const name = exportNamedBy(node.left);
    if (!name) return;
    // As in `exports = module.exports = Board`.
    if (ts.isBinaryExpression(node.right)) return this.readCommonJsExport(node.right);
    this.exportValue(name, node.right);
    if (name === "default") this.exportAll(node.right);
  }

  /** Exports each property of an object, which may be another module. */
  private exportAll(object: TS.Node): void {
    const [from, path] = [required(object), pathOf(object)];
    if (from) this.exported.open(() => this.find(from));
    if (path) this.exported.open(() => this.scope.lookUp(path)?.inside);
    if (ts.isCallExpression(object)) object.arguments.forEach((each) => this.exportAll(each));
    for (const each of ts.isObjectLiteralExpression(object) ? object.properties : []) {
      if (ts.isSpreadAssignment(each)) this.exportAll(each.expression);
      else
        this.exportValue(
          each.name.getText(),
          ts.isPropertyAssignment(each) ? each.initializer : each.name,
        );
    }
  }

  private exportValue(name: string, value: TS.Node): void {
    if (this.bindRequired(this.exported, name, value)) return;
    const isClass = ts.isClassExpression(value) || ts.isFunctionExpression(value);
    const path = isClass ? [value.name?.text ?? name] : pathOf(value);
    if (path) this.exportName(name, path);
  }

  /** Lets a name stand for `require("./die")` or `require("./die").Die`, if the value is such. */
  private bindRequired(scope: Scope, name: string, value: TS.Node): boolean {
    const isPart = ts.isPropertyAccessExpression(value);
    const from = required(isPart ? value.expression : value);
    if (from) this.bind(scope, name, from, isPart ? value.name.text : undefined);
    return !!from;
  }

  private exportName(name: string, path: readonly string[]): void {
    this.exported.import(name, () => this.scope.lookUp(path));
  }
}

/** "Die" for `exports.Die`, and "default" for `module.exports` itself. */
function exportNamedBy(node: TS.Node | undefined): string | undefined {
  const target = /^(?:module\.)?exports(?:\.(.+))?$/.exec((node && pathOf(node)?.join(".")) ?? "");
  return target ? (target[1] ?? "default") : undefined;
}

function specifierIn(node: TS.Node | undefined): string | undefined {
  return node && ts.isStringLiteralLike(node) ? node.text : undefined;
}

function required(node: TS.Node): string | undefined {
  if (ts.isExternalModuleReference(node)) return specifierIn(node.expression);
  const isRequire = ts.isCallExpression(node) && pathOf(node.expression)?.join() === "require";
  return isRequire ? specifierIn(node.arguments[0]) : undefined;
}
