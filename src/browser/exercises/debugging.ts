import { FileAttachment } from "observablehq:stdlib";
import { html, render } from "lit-html";
import type { ExampleCode, Exercise } from "../../course/exercises/exercise.js";
import { ANSWER, debuggingProgram } from "../../course/exercises/programs.js";
import type { Debugger } from "../debugger/debugger.js";
import { exerciseLibrary } from "./checker.js";
import { linkStylesheet } from "./lazily.js";

/** Who has the answer that is debugged. */
interface Owner {
  answer(): string;
  /** Hears of changes that the reader makes inside the debugger. */
  edited(answer: string): void;
  /** Hears that the reader has closed the debugger. */
  closed(): void;
}

/** The place under an exercise where its debugger opens. */
export class Debugging {
  readonly element = Object.assign(document.createElement("div"), { tabIndex: -1 });
  private tool: Debugger | undefined;

  constructor(
    private readonly exercise: Exercise,
    private readonly owner: Owner,
  ) {
    this.element.className = "exercise-debugging";
  }

  /** Opens the debugger on one example, or on all, stopped at the failure. */
  async open(example?: ExampleCode): Promise<void> {
    const [{ mountDebugger }, library] = await Promise.all([
      import("../debugger/debugger.js"),
      exerciseLibrary(),
      linkStylesheet(FileAttachment("../debugger/debugger.css").href),
    ]);
    const { exercise, owner, element } = this;
    this.close();
    this.tool = mountDebugger(debuggingProgram(exercise, owner.answer(), library, example), {
      isEditable: (file) => file === ANSWER,
      onEdit: (files) => owner.edited(files[ANSWER] ?? ""),
    });
    const leave = (): void => {
      this.close();
      owner.closed();
    };
    render(
      html`<header>
          <p>
            The run has been recorded, so you can go backwards: <kbd>Alt</kbd>+<kbd>F11</kbd> takes
            one step back, into your code. Changes to <code>${ANSWER}</code> count as your answer.
          </p>
          <button @click=${leave}>Close the debugger</button>
        </header>
        ${this.tool.element}`,
      element,
    );
    element.scrollIntoView({ block: "start" });
    this.tool.element.querySelector("button")?.focus({ preventScroll: true });
  }

  close(): void {
    this.tool?.close();
    this.tool = undefined;
    render("", this.element);
  }
}
