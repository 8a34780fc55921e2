import type TS from "typescript";
import { nameOf, stemOf } from "../../paths.js";
import type { Base, Context, Declaration, Reader, SourceFile } from "../declaration.js";
import { Scope } from "../scope.js";
import { searchBodies } from "./bodies.js";
import { loadCompiler, ts } from "./compiler.js";
import { MemberReader } from "./members.js";
import { Modules } from "./modules.js";
import { Prototypes } from "./prototypes.js";
import {
  bracketed,
  defineParameters,
  pathOf,
  lineAndDocOf,
  referenceTo,
  shapeOf,
} from "./types.js";

type TypeDeclaration = TS.ClassLikeDeclaration | TS.InterfaceDeclaration | TS.EnumDeclaration;

const KEYWORDS = /\b(class|interface|enum)\b|\btype\s+[^\s=<]+\s*[=<]/;
const SIGNS_OF_A_CONSTRUCTOR = /\bprototype\b|\bthis\.|\bnew\b/;
const LINES_OF_COMMENT = /^[ \t]*(\/\/|\* (?!.*\*\/)).*/gm;

/** Reads TypeScript and JavaScript by syntax alone, with the parser of the TypeScript compiler. */
export class TypeScriptReader implements Reader {
  readonly declarations: Declaration[] = [];
  private readonly globals = new Scope();
  private readonly modules = new Modules();
  private readonly prototypes = new Prototypes();

  /** A reader with the compiler loaded. */
  static async load(): Promise<TypeScriptReader> {
    await loadCompiler();
    return new TypeScriptReader();
  }

  read(source: SourceFile): number | undefined {
    const scope = new Scope(this.globals, source.path);
    // Parsing is most of the work. A file of mere functions waits until an import leads there.
    if (!mayDeclare(source.text, source)) return void this.modules.add(scope, () => parse(source));

    const file = parse(source);
    const isModule = ts.isExternalModule(file) || /\brequire\(|\bexports\b/.test(source.text);
    const link = this.modules.add(scope, () => file);
    link();
    this.visit(file, { source, scope, home: isModule ? scope : this.globals, namespace: [] });
    const [fault] = (file as { parseDiagnostics?: TS.Diagnostic[] }).parseDiagnostics ?? [];
    return fault && file.getLineAndCharacterOfPosition(fault.start ?? 0).line + 1;
  }

  finish(): void {
    this.prototypes.finish();
  }

  private visit(node: TS.Node, outer: Context): void {
    if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node) || ts.isEnumDeclaration(node)) {
      this.declare(node, outer);
    } else if (ts.isTypeAliasDeclaration(node)) {
      const scope = new Scope(outer.scope);
      const parameters = defineParameters(node.typeParameters, scope);
      const alias = { parameters, shape: shapeOf(node.type, scope) };
      outer.home.define(node.name.text, { alias, file: outer.source.path });
    } else if (node.flags & ts.NodeFlags.JavaScriptFile) {
      const declaration = this.prototypes.visit(node, outer);
      if (declaration) this.declarations.push(declaration);
    }
    if (ts.isBlock(node) && !mayDeclare(node.getFullText(), outer.source)) return;
    const context = this.contextInside(node, outer);
    ts.forEachChild(node, (child) => this.visit(child, context));
  }

  private contextInside(node: TS.Node, outer: Context): Context {
    if (!ts.isModuleDeclaration(node) && !ts.isFunctionLike(node)) return outer;
    const scope = new Scope(outer.scope);
    if (ts.isFunctionLike(node)) {
      defineParameters(node.typeParameters, scope);
      return { ...outer, scope, home: scope };
    }
    if (node.flags & ts.NodeFlags.GlobalAugmentation) return { ...outer, home: this.globals };
    const home = outer.home.namespace([node.name.text]);
    scope.open(() => home);
    return { ...outer, scope, home, namespace: [...outer.namespace, node.name.text] };
  }

  private declare(node: TypeDeclaration, context: Context): void {
    const binding = bindingOf(node);
    if (!binding) return;
    const scope = new Scope(context.scope);
    const declaration = this.declarationOf(node, binding, context, scope);
    const { mentions, assignments } = searchBodies(node.members, scope);
    const members = new MemberReader(node.members, scope, assignments);
    const declared = members.declared();
    declaration.members.push(...declared);
    if (isJavaScript(context.source)) declaration.members.push(...members.implied(declared));
    declaration.mentions.push({ holds: "mention", parts: mentions });
    if (!ts.isEnumDeclaration(node)) declaration.bases.push(...basesOf(node, scope));
  }

  /** A new declaration, or the earlier one with which this one merges. */
  private declarationOf(
    node: TypeDeclaration,
    binding: string,
    context: Context,
    scope: Scope,
  ): Declaration {
    const { source, home, namespace } = context;
    const typeParameters = ts.isEnumDeclaration(node) ? undefined : node.typeParameters;
    const parameters = defineParameters(typeParameters, scope);
    const head: Declaration["head"] = {
      name: node.name?.text ?? (binding === "default" ? classNameFor(source.path) : binding),
      kind: ts.isClassLike(node) ? "class" : ts.isEnumDeclaration(node) ? "enum" : "interface",
      abstract: (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract) !== 0,
      typeParameters: bracketed(typeParameters),
      owner: namespace.join("."),
      ...lineAndDocOf(node, ts.findAncestor(node, ts.isStatement)),
    };
    const earlier = home.definitionsOf(binding).find((each) => each.declaration)?.declaration;
    const isOpen = earlier?.head.kind === "interface" || head.kind === "interface";
    if (earlier && (isOpen || (head.kind === "enum" && earlier.source === source))) {
      if (head.kind === "class") earlier.head = head;
      return earlier;
    }
    const declaration = { source, head, parameters, bases: [], members: [], mentions: [] };
    const meaning = home.define(binding, { declaration, file: source.path });
    if (binding !== head.name) scope.define(head.name, meaning);
    this.declarations.push(declaration);
    return declaration;
  }
}

function parse(source: SourceFile): TS.SourceFile {
  // Only JavaScript has types in its doc comments, and parsing them is slow.
  const { ParseAll, ParseNone } = ts.JSDocParsingMode;
  const jsDocParsingMode = isJavaScript(source) ? ParseAll : ParseNone;
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode };
  return ts.createSourceFile(source.path, source.text, options, true);
}

/** Whether some code of a file has a word without which it declares no class and no type. */
function mayDeclare(text: string, source: SourceFile): boolean {
  const code = text.replace(LINES_OF_COMMENT, "");
  return KEYWORDS.test(code) || (isJavaScript(source) && SIGNS_OF_A_CONSTRUCTOR.test(code));
}

function isJavaScript({ path }: SourceFile): boolean {
  return /\.[cm]?jsx?$/i.test(path);
}

/** The name by which the code around knows a class. A class in passing has none, and is not drawn. */
function bindingOf(node: TypeDeclaration): string | undefined {
  if (!ts.isClassExpression(node)) return node.name?.text ?? "default";
  const { parent } = node;
  if (ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent))
    return parent.name.getText();
  const target = ts.isBinaryExpression(parent) ? pathOf(parent.left)?.at(-1) : undefined;
  return node.name?.text ?? (target === "exports" ? "default" : target);
}

/** The nameless default export of `home-square.ts` is called `HomeSquare`. */
function classNameFor(path: string): string {
  return nameOf(stemOf(path)).replace(/(?:^|[-_. ]+)(.)/gu, (_, first) => first.toUpperCase());
}

function basesOf(node: TS.ClassLikeDeclaration | TS.InterfaceDeclaration, scope: Scope): Base[] {
  return (node.heritageClauses ?? []).flatMap(({ token, types }) =>
    types.flatMap(({ expression, typeArguments }): Base[] => {
      const path = basePathOf(expression);
      if (!path?.every(Boolean)) return [];
      const reference = referenceTo(path, typeArguments, scope);
      const kind = token === ts.SyntaxKind.ExtendsKeyword ? "extends" : "implements";
      return [{ kind, reference, typeArguments: bracketed(typeArguments) }];
    }),
  );
}

/** `extends Movable(Piece)` applies a mixin, and is drawn as extending `Piece`. */
function basePathOf(node: TS.Expression): string[] | undefined {
  if (ts.isParenthesizedExpression(node) || ts.isAsExpression(node))
    return basePathOf(node.expression);
  if (!ts.isCallExpression(node)) return pathOf(node);
  return node.arguments.map(basePathOf).find(Boolean) ?? pathOf(node.expression);
}
