// The class model as plain data: what every reader makes, and what `uml --format json` prints.
//
// The readers go by syntax alone, and by these rules:
// - A field makes an association if its type holds a class of the input, also through aliases, unions,
//   generics and re-exports. A function type or a type parameter makes none.
// - A type that is not written is known only where it is evident: `new Die()`, `[new Token()]`,
//   `Colour.Red`, a static factory, a constructor's parameter, and in JavaScript `@type`, `@param`
//   and `this.all.push(…)`.
// - A name that nothing imports or defines means the only class of that name, if there is one.
// - A JavaScript function is a class if its name is capitalised, and it sets `this.x`, has a
//   `prototype` or is called with `new` in its file. A compact Java file is a class with the file's name.
// - To inherit from `Omit<Piece, …>`, `Partial<Piece>` and their like is to inherit from `Piece`.
// - A path alias such as `@/board` means the nearest file whose path ends so. An import finds its
//   file in any letter case.
// - C++ is not preprocessed. Export macros, those of Qt and Unreal, and those that the project defines
//   as nothing are passed over. In an enum, `…` stands for what a macro declares. Both sides of an
//   `#if` are read where both are whole declarations, and all files share one global namespace.
//   A pointer to a member is shown as a plain pointer.

/** Who may use a member. `package` is Java's default. */
export type Visibility = "public" | "protected" | "package" | "private";

/**
 * How many objects stand at the far end of an association. It is `*` in an array, a TypeScript tuple,
 * a collection or a list widget, twice in a pair, behind a double pointer, or in a generic class of the
 * input that holds many. It is `0..1` for `x?: T`, `T | null`, `Optional<T>`, `@Nullable` and
 * `std::optional<T>`. All else is `1`, a Java reference and a C++ pointer included.
 */
export type Multiplicity = "1" | "0..1" | "*";

/** How something differs from an older model. */
export type Change = "added" | "removed" | "changed";

/** The levels of abstraction, from the highest to the lowest. */
export const DETAILS = ["overview", "public", "design", "all"] as const;

/** How much of a model is kept. */
export type Detail = (typeof DETAILS)[number];

/** What classes, members and relations may all be marked with. */
export interface Marked {
  /** It is still to be written. */
  readonly planned?: boolean;
  /** Set only in a comparison. */
  readonly change?: Change;
  /** How a changed thing was written before. */
  readonly was?: string;
}

/** A field, method or constructor. An accessor and an enum constant are fields. */
export interface Member extends Marked {
  readonly name: string;
  readonly kind: "field" | "method" | "constructor";
  readonly visibility: Visibility;
  /** A field's type or a method's result, as the source writes it. */
  readonly type?: string;
  /** Each as `name: Type`. */
  readonly parameters?: readonly string[];
  /** With their brackets: `<T extends Card>`. */
  readonly typeParameters?: string;
  readonly static?: boolean;
  readonly abstract?: boolean;
  readonly optional?: boolean;
  /** A field that cannot be assigned, or a `const` method of C++. */
  readonly readonly?: boolean;
  /** A constant of an enum. */
  readonly literal?: boolean;
  /** The field that this getter or setter merely hands on. */
  readonly accesses?: string;
  /** A getter that works its value out. */
  readonly derived?: boolean;
  /** The further signatures of the same name and visibility. */
  readonly overloads?: readonly Member[];
  /** The doc comment, without its stars. */
  readonly doc?: string;
  readonly line?: number;
}

/** A class, interface or enum: one box of a diagram. */
export interface Classifier extends Marked {
  /** Unique in its model, even where two classes share a name. */
  readonly id: string;
  readonly name: string;
  readonly kind: "class" | "interface" | "enum";
  /** The keyword that declared it, where that says more than its kind. */
  readonly stereotype?: "record" | "struct" | "union" | "annotation";
  readonly abstract?: boolean;
  /** With their brackets: `<T extends Card>`. */
  readonly typeParameters?: string;
  /** Its package or namespace, or else its folder. */
  readonly package?: string;
  /** The class or TypeScript namespace in which it is nested. */
  readonly owner?: string;
  /** It is named as a base class, but not declared in the input. */
  readonly external?: boolean;
  /** Counted from the folder that holds all the input. */
  readonly file?: string;
  readonly line?: number;
  /** The doc comment, without its stars. */
  readonly doc?: string;
  readonly members: readonly Member[];
}

/** An arrow between two classes, which are named by their ids. */
export interface Relation extends Marked {
  readonly from: string;
  readonly to: string;
  readonly kind: "extends" | "implements" | "association" | "dependency";
  /** The field that makes an association. */
  readonly role?: string;
  readonly multiplicity?: Multiplicity;
  /** The class at the start owns the one at the end, so a filled diamond stands at `from`. */
  readonly composition?: boolean;
  /** The field is a getter that works its value out. */
  readonly derived?: boolean;
  /** What a generic base class is given, with the brackets: `<Card>`. */
  readonly typeArguments?: string;
}

/** Whether a relation leads to a base class or an interface. */
export function isInheritance({ kind }: Pick<Relation, "kind">): boolean {
  return kind === "extends" || kind === "implements";
}

/** Classes and the relations between them. */
export interface Model {
  readonly detail: Detail;
  readonly classes: readonly Classifier[];
  readonly relations: readonly Relation[];
}
