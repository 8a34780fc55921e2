import { FileAttachment } from "observablehq:stdlib";
import { html, render } from "lit-html";
import { ANSWER } from "../programs.js";
import type { Files, Program } from "../../../debugger/program.js";
import type { Debugger } from "../../../debugger/ui/debugger.js";
import { notify } from "../../../ui/notice.js";
import { linkStylesheet } from "../../../ui/lazy-loading.js";
import { exerciseLibrary } from "./library.js";

/** Who has the code that is debugged. */
interface Owner {
  /** The name under which its breakpoints and watches are kept, if they are. */
  readonly name?: string;
  /** Hears of changes to the code. Without this, it cannot be changed inside the debugger. */
  edited?(answer: string): void;
  /** Hears that the reader has closed the debugger. */
  closed(): void;
}

/** A place where the debugger opens on some code of the reader's. It is loaded on first use. */
export class Debugging {
  readonly element = document.createElement("div");
  /** The code that the debugger has. */
  answer = "";
  private tool: Debugger | undefined;
  private gallery: HTMLElement | undefined;

  constructor(private readonly owner: Owner) {
    this.element.className = "exercise-debugging";
  }

  /** Opens the debugger on a program that has the reader's code as its answer, at the failure. */
  async open(programWith: (library: Files) => Program): Promise<void> {
    try {
      const [{ Debugger }, { captureGallery }, library] = await Promise.all([
        import("../../../debugger/ui/debugger.js"),
        import("../../../debugger/ui/captures/capture-gallery.js"),
        exerciseLibrary(),
        linkStylesheet(FileAttachment("../../../notebook/debugger.css").href),
        linkStylesheet(FileAttachment("./exercises.css").href),
      ]);
      const { edited, name } = this.owner;
      const program = programWith(library);
      this.answer = program.files[ANSWER] ?? "";
      this.close();
      this.gallery ??= captureGallery();
      const tool = new Debugger({
        name: name === undefined ? undefined : () => name,
        capturesAre: "under Your captures, below the debugger and on the page The debugger",
        isEditable: (file) => file === ANSWER && edited !== undefined,
        onEdit: (files) => edited?.((this.answer = files[ANSWER] ?? "")),
      });
      void tool.load(program);
      this.show(tool, () => goBackInto(this.answer, tool));
    } catch {
      notify("The debugger did not load. Check the connection, and reload.");
    }
  }

  close(): void {
    this.tool?.close();
    this.tool = undefined;
    render("", this.element);
  }

  private show(tool: Debugger, goBack: () => unknown): void {
    const leave = (): void => {
      this.close();
      this.owner.closed();
    };
    this.tool = tool;
    render(
      html`<header>
          <p>
            The run is recorded, so you can go backwards. Your code is <code>${ANSWER}</code>.
            ${this.owner.edited ? "What you change there is kept." : ""}
          </p>
          <button @click=${goBack}>Go back to my code</button>
          <button @click=${leave}>Close the debugger</button>
        </header>
        ${tool.element}
        <details>
          <summary>Your captures</summary>
          ${this.gallery}
        </details>`,
      this.element,
    );
    this.element.scrollIntoView({ block: "start" });
    tool.element.querySelector("button")?.focus({ preventScroll: true });
  }
}

/** Runs backwards to the last line of the answer that ran, by a passing breakpoint on every line. */
async function goBackInto(answer: string, { controller }: Debugger): Promise<void> {
  const everyLine = answer.split("\n").map((_, index) => ({ file: ANSWER, line: index + 1 }));
  await controller.resume(-1, everyLine);
}
