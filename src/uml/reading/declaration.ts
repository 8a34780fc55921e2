// What a reader finds in source code, before the names in it are linked to their classes.
import { uniqueBy } from "../../moldable/collections.js";
import type { Classifier, Member, Multiplicity } from "../model.js";
import type { Scope } from "./scope.js";

/** A file of source code. */
export interface SourceFile {
  /** With forward slashes. */
  readonly path: string;
  readonly text: string;
  /** All that it declares is still to be written. */
  readonly planned?: boolean;
}

/** How a type holds another. A function type merely mentions its parameters and result. */
export type Hold = Multiplicity | "mention";

/** A type's name as it stands in the source, such as `board.Square` or `List<Token>`. */
export interface Reference {
  readonly path: readonly string[];
  readonly scope: Scope;
  readonly arguments?: readonly Shape[];
  /** How it holds its arguments, if it turns out to be a library's type. */
  readonly holds?: Hold;
  /** Whether it keeps its arguments by value then, as a `vector` or a `unique_ptr` of C++ does. */
  readonly ownsArguments?: boolean;
  /** Whether to inherit from it is then to inherit from its first argument, as with `Partial<Piece>`. */
  readonly adaptsArgument?: boolean;
  /** The type meant is that of this static member, as in `Die.fair()` or `Colour.Red`. */
  readonly member?: string;
}

/** A type, reduced to what a diagram needs: which names it holds, and how many of each. */
export type Shape = Reference | Compound;

/** A type that is made of others, such as an array or a union. */
export interface Compound {
  readonly holds: Hold;
  readonly parts: readonly Shape[];
  /** It is a pointer or a reference of C++, and so does not own its parts. */
  readonly isIndirect?: boolean;
}

/** A type that holds some others. */
export function holding(holds: Hold, parts: readonly (Shape | undefined)[]): Shape {
  const [only, ...more] = parts.filter((part) => part !== undefined);
  if (holds === "1" && only && more.length === 0) return only;
  return { holds, parts: only ? [only, ...more] : [] };
}

/** Some names that code uses without holding them, each once. */
export function mentioning(paths: readonly (readonly string[])[], scope: Scope): Shape {
  return { holds: "mention", parts: uniqueBy(paths, String).map((path) => ({ path, scope })) };
}

/** A member with the shape of its type or result. */
export interface DeclaredMember extends Member {
  readonly shape?: Shape;
}

/** A base class or interface. */
export interface Base {
  readonly kind: "extends" | "implements";
  readonly reference: Reference;
  readonly typeArguments?: string;
}

/** A class, interface or enum as its source declares it. */
export interface Declaration {
  readonly source: SourceFile;
  head: Omit<Classifier, "id" | "members" | "file">;
  readonly parameters: readonly Meaning[];
  readonly bases: Base[];
  readonly members: DeclaredMember[];
  /** The types that its signatures and bodies name. */
  readonly mentions: Shape[];
}

/** What a name stands for. A type parameter has none of these parts, and is told by identity. */
export interface Meaning {
  readonly declaration?: Declaration;
  readonly alias?: { readonly parameters: readonly Meaning[]; readonly shape: Shape };
  /** The names inside it: nested classes, or what a package or module offers. */
  readonly inside?: Scope;
  /** The real name of something imported from outside the input. */
  readonly foreign?: readonly string[];
  /** The file that defines it. */
  readonly file?: string;
}

/** Where in a file a reader is. */
export interface Context {
  readonly source: SourceFile;
  /** The package or namespace. */
  readonly namespace: readonly string[];
  /** The scope in which names are looked up. */
  readonly scope: Scope;
  /** The scope that takes in what is declared here. */
  readonly home: Scope;
}

/** Reads the files of one language, which may refer to each other. */
export interface Reader {
  /** What has been found so far. */
  readonly declarations: readonly Declaration[];
  /** Is called once, before any file is read. */
  prepare?(sources: readonly SourceFile[]): void;
  /** Reads all that it can of a file, and returns the line of the first syntax error, if any. */
  read(source: SourceFile): number | undefined;
  /** Is called once, when all files are read. */
  finish?(): void;
}

/** Source text on one line, without comments, as a diagram shows it. */
export function oneLine(text: string): string {
  if (!/[\n\t/]| {2}/.test(text)) return text.trim();
  return text
    .replace(/("[^"\n]*"|'[^'\n]*'|`[^`]*`)|\/\*[^]*?\*\/|\/\/.*/g, (_, quoted) => quoted ?? " ")
    .replace(/([(<[])\s*\n\s*|,?\s*\n\s*([)>\]])/g, "$1$2")
    .replace(/\s+/g, " ")
    .replace(/^ ?[|&] /, "")
    .trim();
}
