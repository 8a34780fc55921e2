import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { SyntaxNode } from "@lezer/common";
import { escapeXml } from "../../moldable/pictures/svg.js";
import { SourceFile } from "../../inspector/typed-code/source-file.js";
import type { Markdown, Token } from "./markdown.js";
import { SOURCE } from "../paths.js";

/**
 * Lets a page quote the real source. A fenced block with the info `excerpt` names a file under src,
 * and then any of its declarations (`judge`), members (`Token.move`) or views (`Token:Options`).
 */
export function withExcerpts(markdown: Markdown): Markdown {
  markdown.core.ruler.push("excerpts", (state) => {
    state.tokens = state.tokens.flatMap((token) => {
      if (token.type !== "fence" || token.info.trim() !== "excerpt") return [token];
      const [path = "", ...names] = token.content.trim().split(/\s+/);
      const copy = (changes: Partial<Token>): Token => Object.assign(Object.create(token), changes);
      const caption = `<p class="excerpt-file">src/${escapeXml(path)}</p>\n`;
      return [
        copy({ type: "html_block", content: caption }),
        copy({ info: "ts run=false", content: `${excerptOf(path, names)}\n` }),
      ];
    });
  });
  return markdown;
}

/** Some named parts of a source file. A name that is not there fails the build. */
export function excerptOf(path: string, names: readonly string[]): string {
  const file = new SourceFile(path, readFileSync(join(SOURCE, path), "utf8"));
  const parts = names.map((name) => {
    const node = find(file, name);
    if (!node) throw new Error(`A page quotes ${name}, but src/${path} has no such thing.`);
    const whole = node.parent?.name === "ExportDeclaration" ? node.parent : node;
    const comment = whole.prevSibling?.name === "BlockComment" ? [whole.prevSibling] : [];
    return [...comment, whole].map((each) => file.textOf(each)).join("\n");
  });
  return parts.join("\n\n");
}

function find(file: SourceFile, name: string): SyntaxNode | undefined {
  const [owner = "", title] = name.split(":");
  if (title === undefined) return file.find(name);
  const { result } = file.viewsMethodOf(owner) ?? file.functionNamed(owner) ?? {};
  return file.viewIn(result, title.replaceAll("_", " "));
}
