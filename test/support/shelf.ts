/** A user's own module with views, in a folder that has no node_modules. */
export const SHELF = {
  "my shelf/book.ts": `
/** Something to read. */
export class Book {
  constructor(readonly title: string, readonly pages: number) {}
}`,
  "my shelf/shelf.ts": `
import { table, text, views } from "boardglass";
import { Book } from "./book.js";

const unit = "books";
console.log("loading");

/** Holds books. */
export class Shelf {
  constructor(readonly books: Book[]) {}

  [views]() {
    return [
      table("Books", () => this.books, { Title: (book) => book.title, Pages: (book) => book.pages }),
      text("Summary", (): string => \`\${this.books.length} \${unit}\`),
    ];
  }
}

export const shelf = new Shelf([new Book("Emma", 474)]);
`,
};
