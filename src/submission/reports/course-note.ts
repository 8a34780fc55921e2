/** What a reader has to know to follow the link of a hint. `notebook` is the address of the course. */
export function courseNote(notebook: string): string {
  const { hostname, port } = new URL(notebook);
  if (!/^(127\.0\.0\.1|localhost)$/.test(hostname))
    return `The links lead to the course at ${notebook}.`;
  return `The links lead to the course on your own computer. They work while "boardglass serve --port ${port || 80}" is running there.`;
}
