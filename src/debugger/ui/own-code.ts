import { notify } from "../../ui/notice.js";
import type { Files } from "../program.js";
import { Debugger } from "./debugger.js";
import { editorDebugger } from "./editor-debugger.js";
import { offerScreenshot } from "./captures/screenshot.js";
import { openDropped, openServed, type Opened } from "./sessions/served.js";

/** The debugger on the reader's own code: the files that `boardglass debug` serves, or an editor. */
export function ownCodeDebugger(library: Files): HTMLElement {
  const isServed = new URLSearchParams(location.search).has("served");
  return acceptDrops(isServed ? onServedFiles(library) : editorDebugger(library));
}

function onServedFiles(library: Files): HTMLElement {
  const rerun = (): void => void show(openServed(library, tool.program), tool);
  const tool = new Debugger({ name: (entry) => `served ${entry}`, isEditable: () => false, rerun });
  void show(openServed(library), tool);
  return tool.element;
}

/** A recording that is dropped on the page gets a debugger of its own, in place of the first. */
function acceptDrops(first: HTMLElement): HTMLElement {
  const element = document.createElement("div");
  let tool: Debugger | undefined;
  const back = Object.assign(document.createElement("button"), {
    textContent: "Close the recording",
    onclick: () => (tool?.close(), element.replaceChildren(first)),
  });
  const open = async (file: File): Promise<void> => {
    const next: Debugger = new Debugger({
      name: () => `recording ${file.name}`,
      isEditable: () => false,
      rerun: () => void show(openDropped(file), next),
    });
    if (!(await show(openDropped(file), next))) return next.close();
    tool?.close();
    tool = next;
    element.replaceChildren(back, next.element);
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
  element.append(first);
  return element;
}

/** Shows a run, or says why there is none. Tells which of the two it did. */
async function show(opening: Promise<Opened>, tool: Debugger): Promise<boolean> {
  try {
    const { program, session } = await opening;
    void tool.load(program, session);
    return true;
  } catch (error) {
    notify((error as Error).message);
    return false;
  }
}
