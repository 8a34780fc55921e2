import { whenNear } from "../../../ui/lazy-loading.js";

/** A debugger on a recording of the notebook's. Both are fetched when the reader comes near. */
export function recordedGame(name: string, recording: () => Promise<Blob>): HTMLElement {
  const element = Object.assign(document.createElement("div"), { className: "dbg-recorded" });
  whenNear(element, async () => {
    const [{ Debugger }, { openRecording }] = await Promise.all([
      import("../debugger.js"),
      import("../sessions/recording-session.js"),
    ]);
    const load = (): Promise<void> =>
      tool.loadFrom(async () => openRecording(name, await recording()));
    const tool = new Debugger({
      name: () => `recording ${name}`,
      isEditable: () => false,
      capturesAre: "on the page The debugger",
      rerun: () => void load(),
    });
    element.append(tool.element);
    await load();
  });
  return element;
}
