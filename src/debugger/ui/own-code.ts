import { html, nothing, render } from "lit-html";
import { offerSharedViews } from "../../inspector/ui/tools/shared-views.js";
import { notify } from "../../ui/notice.js";
import type { Files } from "../program.js";
import { Debugger } from "./debugger.js";
import { editorDebugger } from "./editor-debugger.js";
import { offerScreenshot } from "./captures/screenshot.js";
import { openRecording } from "./sessions/recording-session.js";
import { openServed } from "./sessions/served.js";

/** The debugger on the reader's own code: the files that `boardglass debug` serves, or an editor. */
export function ownCodeDebugger(library: Files): HTMLElement {
  const isServed = new URLSearchParams(location.search).has("served");
  if (isServed) closeSidebar();
  return acceptRecordings(isServed ? onServedFiles(library) : editorDebugger(library), isServed);
}

function onServedFiles(library: Files): HTMLElement {
  const tool: Debugger = new Debugger({
    name: (entry) => `served ${entry}`,
    isEditable: () => false,
    rerun: () => void tool.loadFrom((running) => openServed(library, running, tool.program)),
  });
  void tool.loadFrom((running) => openServed(library, running));
  tool.keys.take();
  void offerSharedViews("../shared-views", tool.element);
  return tool.element;
}

/** A recording that is chosen, or dropped on the page, gets a debugger in place of the first. */
function acceptRecordings(first: HTMLElement, isServed: boolean): HTMLElement {
  const element = document.createElement("div");
  let tool: Debugger | undefined;
  const show = (next?: Debugger): void => {
    tool?.close();
    tool = next;
    const close = html`<button @click=${() => show()}>Close the recording</button>`;
    element.className = tool || isServed ? "dbg-whole-window" : "";
    render(
      html`${tool?.element ?? first}
        <p><button @click=${choose}>Open a recording</button> ${tool ? close : nothing}</p>`,
      element,
    );
  };
  const open = async (file: File): Promise<void> => {
    try {
      const { program, session } = await openRecording(file.name, file);
      const next: Debugger = new Debugger({
        name: () => `recording ${file.name}`,
        isEditable: () => false,
        rerun: () => void next.loadFrom(() => openRecording(file.name, file)),
      });
      void next.load(program, session);
      show(next);
      next.keys.take();
      closeSidebar();
      scrollTo(0, 0);
    } catch (error) {
      notify((error as Error).message);
    }
  };
  const choose = (): void => {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      accept: ".bgrun",
    });
    input.onchange = () => input.files?.[0] && open(input.files[0]);
    input.click();
  };
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Neither may the browser leave the page, nor the editor take the file for text.
    event.preventDefault();
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type !== "drop" || !file) return;
    void (file.type.startsWith("image/") ? offerScreenshot(file) : open(file));
  };
  addEventListener("dragover", onDrag, { capture: true });
  addEventListener("drop", onDrag, { capture: true });
  show();
  return element;
}

/** Whoever has come with a program wants the room for that. The sidebar's button brings it back. */
function closeSidebar(): void {
  const toggle = document.getElementById("observablehq-sidebar-toggle");
  if (toggle) Object.assign(toggle, { indeterminate: false, checked: false });
}
