import type TS from "typescript";
import type { Shape } from "../declaration.js";
import { Scope } from "../scope.js";
import { ts } from "./compiler.js";
import { annotationOf, arrayOf, evidentType, written, type Typed } from "./evident-type.js";
import { defineParameters, pathOf, shapeOf } from "./types.js";

/** A value that the code of a class puts into one of its fields. */
export interface Assignment {
  readonly field: TS.PropertyAccessExpression;
  /** Works out the value's type, which only a field without a written type needs. */
  typed(): Typed;
}

/** What the code inside a class tells about it. */
export interface BodyFacts {
  readonly mentions: Shape[];
  readonly assignments: Assignment[];
}

/** Goes through all the code of a class, for the types that it names and the fields that it sets. */
export function searchBodies(members: readonly TS.Node[], classScope: Scope): BodyFacts {
  const findings: BodyFacts = { mentions: [], assignments: [] };
  const visit = (node: TS.Node, outer: Scope, isOwnThis: boolean): void => {
    if (ts.isTypeReferenceNode(node)) return void findings.mentions.push(shapeOf(node, outer));
    const scope = scopeOf(node, outer);
    const path = namedIn(node);
    if (path) findings.mentions.push({ path, scope });
    if (isOwnThis) findings.assignments.push(...assignmentIn(node, scope));
    const bindsThis =
      ts.isClassLike(node) || (ts.isFunctionLike(node) && !ts.isArrowFunction(node));
    const keepsThis = isOwnThis && (!bindsThis || members.includes(node));
    ts.forEachChild(node, (child) => visit(child, scope, keepsThis));
  };
  for (const member of members) visit(member, classScope, !isStatic(member));
  return findings;
}

/** The scope inside a function, in which its type parameters are known. */
export function scopeOf(node: TS.Node, outer: Scope): Scope {
  if (!ts.isFunctionLike(node) || !node.typeParameters) return outer;
  const scope = new Scope(outer);
  defineParameters(node.typeParameters, scope);
  return scope;
}

/** Whether a member belongs to the class, not to its objects. */
function isStatic(member: TS.Node): boolean {
  const modifiers = ts.canHaveModifiers(member) ? ts.getModifiers(member) : undefined;
  const hasKeyword = modifiers?.some(({ kind }) => kind === ts.SyntaxKind.StaticKeyword);
  return hasKeyword ?? ts.isClassStaticBlockDeclaration(member);
}

/** Whether a node is `this.something`. */
export function isOwnField(node: TS.Node | undefined): node is TS.PropertyAccessExpression {
  return (
    !!node &&
    ts.isPropertyAccessExpression(node) &&
    node.expression.kind === ts.SyntaxKind.ThisKeyword
  );
}

function namedIn(node: TS.Node): string[] | undefined {
  if (ts.isNewExpression(node) || ts.isPropertyAccessExpression(node))
    return pathOf(node.expression);
  const isTest =
    ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword;
  return isTest ? pathOf(node.right) : undefined;
}

function assignmentIn(node: TS.Node, scope: Scope): Assignment[] {
  const many = (value: TS.Node | undefined): Typed => arrayOf(evidentType(value, scope));
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
    const { left, right } = node;
    const typed = (): Typed => written(annotationOf(node), scope) ?? evidentType(right, scope);
    if (isOwnField(left)) return [{ field: left, typed }];
    if (ts.isElementAccessExpression(left) && isOwnField(left.expression)) {
      return [{ field: left.expression, typed: () => many(right) }];
    }
  }
  if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
    const { expression: field, name } = node.expression;
    if (!isOwnField(field)) return [];
    const added = (): Typed => many(node.arguments.at(-1));
    if (/^(push|unshift)$/.test(name.text)) return [{ field, typed: added }];
    if (/^(add|set)$/.test(name.text) && isCollection(field)) {
      return [{ field, typed: () => ({ shape: added().shape }) }];
    }
  }
  return [];
}

/** `add` and `set` are common names. They fill a field only if that is a bare `Set` or `Map`. */
function isCollection(field: TS.PropertyAccessExpression): boolean {
  const code = (ts.findAncestor(field, ts.isClassLike) ?? field.getSourceFile()).getText();
  return ["Set", "Map"].some((kind) => code.includes(`${field.name.text} = new ${kind}(`));
}
