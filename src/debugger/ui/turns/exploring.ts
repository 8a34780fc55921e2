// What a click on a value opens: its pane in the inspector, and its history below that.
import type { Pane, Path } from "../../../moldable/presenting/presentation.js";
import { fieldAt } from "../../paths.js";
import type { Debugger } from "../debugger.js";

/** Opens what the reader has clicked on the board, with its history. */
export async function explore(tool: Debugger, path: Path): Promise<void> {
  tool.showView("Variables");
  await tool.inspector.show([{}, ...path.map((step) => ({ step }))]);
  // At the line that moves a token it is often on no square, and the variables there tell more.
  showHistory(tool, path, 0, () => void tool.inspector.show([{}]));
}

/** A number has nothing to show but its history, so an earlier pane stays in sight above that. */
export function showHistory(
  { inspector, history }: Debugger,
  path: Path,
  earlier = path.length - 1,
  onVisit?: () => void,
): void {
  // What a getter or the playground has answered lies in no place, and must stay in sight.
  if (path.some((step) => "ask" in step)) return;
  const { pane } = inspector.openPanes.at(-1) ?? {};
  const isPlain = !pane || isPlainValue(pane);
  const label = fieldAt(path) ?? (isPlain ? cellAt(path) : pane.label);
  void history.show(path, label, onVisit);
  queueMicrotask(() => inspector.reveal(isPlain ? earlier : path.length));
}

function isPlainValue({ className, view, content }: Pane): boolean {
  if (className === "String") return !(content.kind === "text" && content.text.includes("\n"));
  if (view !== "Raw") return false;
  if (content.kind !== "fields") return true;
  return content.fields.length === 1 && content.fields[0]?.name === "value";
}

/** Such as `cell 4,0`. */
function cellAt(path: Path): string {
  const last = path.at(-1);
  return last && "keys" in last ? `cell ${last.keys.join(",")}` : "this value";
}
