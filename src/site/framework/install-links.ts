import type { Markdown } from "./markdown.js";

const PAGE = "/notebook/install";
const CALL = /^boardglass [a-z]/m;

/** Links every call of the command, in a block or in a sentence, to the page on installing it. */
export function withInstallLinks(markdown: Markdown): Markdown {
  const { rules } = markdown.renderer;
  const { fence, code_inline: inline } = rules;
  rules.fence = (tokens, index, ...rest) => {
    const note = `<p class="excerpt-file"><a href="${PAGE}">Install the command first</a></p>`;
    return (CALL.test(tokens[index]?.content ?? "") ? note : "") + fence(tokens, index, ...rest);
  };
  rules.code_inline = (tokens, index, ...rest) => {
    const html = inline(tokens, index, ...rest);
    const isCall =
      CALL.test(tokens[index]?.content ?? "") && tokens[index - 1]?.type !== "link_open";
    return isCall ? `<a href="${PAGE}" title="How to install the command">${html}</a>` : html;
  };
  return markdown;
}
