// Classes and private methods that nothing names.
import { groupBy } from "../../moldable/collections.js";
import type { Code, CodeFile, OwnClass } from "../code/code.js";
import type { Method } from "../code/method.js";
import type { Syntax } from "../code/syntax.js";
import { placeIn, type Finding, type HintKind } from "./hint.js";

/** What Java's serialization calls by itself. */
const SERIALIZING = /^(read|write)(Object|Resolve|Replace)$/;

type Mentions = ReadonlyMap<string, readonly Syntax[]>;

/** Code that the program and its tests never use. */
export const unused: HintKind = {
  kind: "unused",
  lesson: {
    title: "Delete what is not used",
    path: "notebook/design/review#delete-what-is-not-used",
  },
  find(code) {
    // What a file with a syntax error uses is not known.
    if (code.files.some(({ fault }) => fault)) return [];
    const mentions = mentionsIn(code);
    return [...unusedClasses(code, mentions), ...unusedMethods(code, mentions)];
  },
};

/** A name in a string counts too, as reflection and macros can use it. */
function mentionsIn({ files }: Code): Mentions {
  const words = files.flatMap(({ nodes }) =>
    nodes.flatMap((node) => {
      if (node.kind === "name") return { word: node.text, node };
      const isCode =
        node.kind === "string" && (node.type === "preproc_arg" || !/\s/.test(node.text));
      return isCode ? (node.text.match(/\w+/g) ?? []).map((word) => ({ word, node })) : [];
    }),
  );
  const groups = groupBy(words, ({ word }) => word);
  return new Map([...groups].map(([word, all]) => [word, all.map(({ node }) => node)]));
}

function unusedClasses(code: Code, mentions: Mentions): Finding[] {
  const methodsOf = groupBy(code.methods, ({ owner }) => owner);
  // Until there is a main, nothing uses the class that holds the others together.
  const hasMain = code.methods.some(({ name }) => name === "main") || code.program.some(isScript);
  const holdings = groupBy(
    code.model.relations.filter(({ role }) => role),
    ({ from }) => from,
  );
  const mostParts = Math.max(1, ...[...holdings.values()].map(({ length }) => length));
  return code.classes.flatMap((box) => {
    const declaration = declarationOf(box);
    const methods = methodsOf.get(box.name) ?? [];
    if (!declaration || isUsedFromOutside(box, declaration, methods, code)) return [];
    const own = [declaration, ...methods.map(({ syntax }) => syntax)];
    const isOwn = (node: Syntax): boolean => own.some((each) => isInside(node, each));
    if (!mentions.get(box.name)?.every(isOwn)) return [];
    if (!hasMain && holdings.get(box.id)?.length === mostParts) return [];
    return {
      file: box.source,
      line: box.line,
      owner: box.name,
      text: `Nothing uses ${box.name}, not even a test. Use it or delete it, as a reader will look for its part in the program.`,
      weight: 3,
    };
  });
}

function isScript({ root }: CodeFile): boolean {
  return root.children.some(({ type }) => type === "ExpressionStatement");
}

function declarationOf({ source, name }: OwnClass): Syntax | undefined {
  return source.nodes.findLast((node) => node.kind === "class" && node.part("name")?.text === name);
}

/** Whether the launcher, a framework or an import under another name may use a class. */
function isUsedFromOutside(
  box: OwnClass,
  declaration: Syntax,
  methods: readonly Method[],
  code: Code,
): boolean {
  const isThrown = /(Error|Exception)$/.test(box.name);
  return (
    /^export\s+default\b/.test(declaration.text) ||
    box.name.endsWith("Controller") ||
    (box.source.language === "TypeScript" && box.kind === "interface") ||
    methods.some(({ name }) => name === "main") ||
    declaration
      .descendants()
      .some(({ kind, text }) => kind === "annotation" && text !== "@Override") ||
    code.classes.some(({ owner }) => owner === box.name) ||
    (code.extendsLibrary(box) && !isThrown)
  );
}

function unusedMethods(code: Code, mentions: Mentions): Finding[] {
  return code.methods.flatMap((method) => {
    const { name, owner, file, syntax } = method;
    const member = code.classNamed(owner, file)?.members.find((each) => each.name === name);
    if (member?.visibility !== "private" || member.kind !== "method") return [];
    // In C++ a private method may override, and so be called through its base.
    if (SERIALIZING.test(name) || file.language === "C++" || /^@/.test(syntax.text)) return [];
    if (!mentions.get(name)?.every((node) => isInside(node, syntax))) return [];
    return {
      ...placeIn(method),
      text: `Nothing calls the private method ${method}. Use it or delete it, as a reader will look for its part in the program.`,
      weight: 2,
    };
  });
}

function isInside(node: Syntax, outer: Syntax): boolean {
  return node.lines === outer.lines && node.start >= outer.start && node.end <= outer.end;
}
