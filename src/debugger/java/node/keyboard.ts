// The command's end of runtime/Keyboard.java.
import type { ChildProcess } from "node:child_process";
import type { Keyboard } from "../../recording/node/recorder.js";

const [STOP, END_OF_INPUT, ASK] = ["\u0003", "\u0004", "\u0005"];

/** Gives a JVM a line whenever it asks for one, and tells it to stop at the signal. */
export function connectKeyboard(jvm: ChildProcess, keyboard: Keyboard, signal?: AbortSignal): void {
  jvm.stdin?.on("error", () => undefined);
  jvm.stderr?.on("data", async (bytes: Buffer) => {
    if (!bytes.includes(ASK)) return;
    const line = await keyboard.nextLine();
    const text = line?.replaceAll(STOP, "").replaceAll(END_OF_INPUT, "");
    jvm.stdin?.write(text === undefined ? END_OF_INPUT : `${text}\n`);
  });
  signal?.addEventListener("abort", () => jvm.stdin?.write(STOP));
}
