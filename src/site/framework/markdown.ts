/** The part of markdown-it that the site's plugins use. */
export interface Markdown {
  core: { ruler: { push(name: string, rule: (state: { tokens: Token[] }) => void): void } };
  renderer: { rules: Record<"fence" | "code_inline", RenderRule> };
}

type RenderRule = (tokens: Token[], index: number, ...rest: unknown[]) => string;

/** A block of a page, as markdown-it parses it. */
export interface Token {
  type: string;
  info: string;
  content: string;
}

/** Shows Framework's spinner in a cell that calls `display`, until it has done so. */
export function withSpinners(markdown: Markdown): Markdown {
  const { fence } = markdown.renderer.rules;
  markdown.renderer.rules.fence = (tokens, index, ...rest) => {
    const html = fence(tokens, index, ...rest);
    const willDisplay = /\bdisplay\(/.test(tokens[index]?.content ?? "");
    return willDisplay ? html.replace('block"><!--', `block">${SPINNER}<!--`) : html;
  };
  return markdown;
}

/** Makes each cell that imports a part of the interface wait for the stored work, and so all that use it. */
export function withStorage(markdown: Markdown): Markdown {
  markdown.core.ruler.push("storage", ({ tokens }) => {
    for (const token of tokens.filter(({ type, info }) => type === "fence" && info === "js")) {
      if (/ from "[^"]*\/ui\//.test(token.content)) token.content = OPEN_STORAGE + token.content;
    }
  });
  return markdown;
}

const OPEN_STORAGE = 'await (await import("/ui/storage/page-storage.js")).openStorage();\n';
const SPINNER = "<observablehq-loading></observablehq-loading>";
