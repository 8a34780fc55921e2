// What the editors of pasted text share.
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import * as v from "valibot";
import { SetAside } from "./storage/set-aside.js";
import { setAsideTemplate } from "./storage/set-aside-list.js";

const LABEL_LENGTH = 30;

/** How a text box looks. */
export interface TextBoxOptions {
  readonly rows: number;
  readonly className?: string;
  readonly isInvalid?: boolean;
}

/** A box for a program's output, whose columns must stay as they are. */
export function textBox(
  name: string,
  text: string,
  { rows, className = "", isInvalid = false }: TextBoxOptions,
  set: (text: string) => void,
): TemplateResult {
  return html`<textarea
    aria-label=${name}
    aria-invalid=${isInvalid}
    class=${className}
    rows=${rows}
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    .value=${live(text)}
    @input=${(event: Event) => set((event.target as HTMLTextAreaElement).value)}
  ></textarea>`;
}

/** The texts that were in a box until something other than typing replaced them. */
export class EarlierTexts extends SetAside<string> {
  constructor(name: string, restore: (text: string) => void) {
    super({ name, read: (data) => v.parse(v.string(), data), restore });
  }

  /** Keeps a text that is about to go, unless it is blank. */
  keep(text: string): void {
    const label = text.trim().replace(/\s+/g, " ").slice(0, LABEL_LENGTH);
    if (label) this.add(label, text);
  }

  /** The list that offers them back. */
  template(): unknown {
    return setAsideTemplate("Your earlier texts", this);
  }
}
