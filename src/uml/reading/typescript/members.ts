import type TS from "typescript";
import { groupBy } from "../../../moldable/collections.js";
import type { DeclaredMember } from "../declaration.js";
import type { Scope } from "../scope.js";
import { isOwnField, scopeOf, type Assignment } from "./bodies.js";
import { ts } from "./compiler.js";
import { basicsOf, hasBody, keyOf, nameOf, parameterText, type Element } from "./elements.js";
import { annotationOf, evidentType, unionOf, written, type Typed } from "./evident-type.js";
import { bracketed, lineAndDocOf, shapeOf, textOf } from "./types.js";

/** Reads the members of one class, interface or enum. */
export class MemberReader {
  private readonly assigned: Map<string, [Assignment, ...Assignment[]]>;
  private readonly namesakes: Map<string, Element[]>;

  constructor(
    private readonly elements: readonly Element[],
    private readonly scope: Scope,
    assignments: readonly Assignment[],
  ) {
    this.assigned = groupBy(assignments, ({ field }) => field.name.text);
    this.namesakes = groupBy(elements, keyOf);
  }

  /** The members that are declared. */
  declared(): DeclaredMember[] {
    return this.elements.flatMap((element) => this.read(element));
  }

  /** The fields that JavaScript makes by assigning to `this`, beyond the members given. */
  implied(declared: readonly DeclaredMember[]): DeclaredMember[] {
    const names = new Set(declared.map(({ name }) => name));
    return [...this.assigned]
      .filter(([name]) => !names.has(name))
      .map(([name, [{ field }]]) => {
        const place = lineAndDocOf(field, field.parent.parent);
        const visibility =
          /^_/.test(name) || /@private\b/.test(place.doc ?? "") ? "private" : "public";
        return { name, kind: "field", visibility, ...this.inferred(name), ...place };
      });
  }

  private read(node: Element): DeclaredMember[] {
    if (ts.isEnumMember(node)) return [{ ...basicsOf(node), kind: "field", literal: true }];
    if (ts.isAccessor(node)) return this.accessor(node);
    if (ts.isConstructorDeclaration(node)) {
      const properties = node.parameters.filter((each) =>
        ts.isParameterPropertyDeclaration(each, node),
      );
      return [...properties.map((each) => this.field(each)), ...this.method(node, node)];
    }
    if (ts.isPropertyDeclaration(node) || ts.isPropertySignature(node)) {
      const value = ts.isPropertyDeclaration(node) && !node.type ? node.initializer : undefined;
      return value && ts.isFunctionLike(value) ? this.method(node, value) : [this.field(node)];
    }
    if (ts.isIndexSignatureDeclaration(node)) {
      const name = `[${node.parameters.map(textOf)}]`;
      const typed = { type: textOf(node.type), shape: shapeOf(node, this.scope) };
      return [{ ...basicsOf(node), name, kind: "field", ...typed }];
    }
    return ts.isFunctionLike(node) ? this.method(node, node) : [];
  }

  private field(
    node: TS.PropertyDeclaration | TS.PropertySignature | TS.ParameterDeclaration,
  ): DeclaredMember {
    const basics = basicsOf(node);
    const value = ts.isPropertySignature(node) ? undefined : node.initializer;
    const typed = written(annotationOf(node), this.scope) ?? this.inferred(basics.name, value);
    return { ...basics, kind: "field", ...typed };
  }

  /** A first value settles the type, unless it is as vague as `null` or `[]`. */
  private inferred(name: string, value?: TS.Expression): Typed {
    const first = evidentType(value, this.scope);
    if (first.type && !/^(null|undefined|Set|Map)$/.test(first.type)) return first;
    return unionOf([first, ...(this.assigned.get(name) ?? []).map((each) => each.typed())]);
  }

  /** A getter and its setter make one field. */
  private accessor(node: TS.AccessorDeclaration): DeclaredMember[] {
    const pair = this.namesakesOf(node).filter(ts.isAccessor);
    const getter = pair.find(ts.isGetAccessor);
    const [parameter] = pair.find(ts.isSetAccessor)?.parameters ?? [];
    if (node !== (getter ?? pair[0])) return [];
    const [only, ...more] = getter?.body?.statements ?? [];
    const result =
      only && ts.isReturnStatement(only) && more.length === 0 ? only.expression : undefined;
    const accesses = isOwnField(result) ? result.name.text : undefined;
    const annotation = getter?.type ?? parameter?.type ?? (getter && ts.getJSDocReturnType(getter));
    const typed =
      written(annotation, this.scope) ??
      this.typeOfField(accesses) ??
      evidentType(result, this.scope);
    const derived = only && !accesses;
    return [
      { ...basicsOf(node), kind: "field", ...typed, readonly: !parameter, accesses, derived },
    ];
  }

  private typeOfField(name: string | undefined): Typed | undefined {
    if (name === undefined) return undefined;
    const field = this.elements
      .flatMap<TS.Node>((each) => (ts.isConstructorDeclaration(each) ? each.parameters : each))
      .filter((each) => ts.isPropertyDeclaration(each) || ts.isParameter(each))
      .find((each) => nameOf(each) === name);
    const { type, shape } = field ? this.field(field) : this.inferred(name);
    return { type, shape };
  }

  private method(node: Element, signature: TS.SignatureDeclaration): DeclaredMember[] {
    // Callers cannot see the signature that implements the overloads.
    if (hasBody(node) && this.namesakesOf(node).some((each) => !hasBody(each))) return [];
    const result = signature.type ?? ts.getJSDocReturnType(signature);
    return [
      {
        ...basicsOf(node),
        kind: ts.isConstructorDeclaration(node) ? "constructor" : "method",
        readonly: false,
        typeParameters: bracketed(signature.typeParameters),
        parameters: signature.parameters.map(parameterText),
        ...written(result, scopeOf(signature, this.scope)),
      },
    ];
  }

  private namesakesOf(node: Element): readonly Element[] {
    return this.namesakes.get(keyOf(node)) ?? [];
  }
}
