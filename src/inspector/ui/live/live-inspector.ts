import { remoteSource } from "../../../moldable/presenting/remote.js";
import type { SavingSource } from "../../saving-source.js";
import { Address } from "../address.js";
import { Inspector, type Column } from "../inspector.js";
import { post } from "./server.js";

/** What the server sends whenever anything has changed. */
interface Status {
  readonly columns: Column[];
  /** Why the latest version of the module did not load. */
  readonly fault?: string;
  readonly canSave: boolean;
}

const ENDED = "The program has ended. Start it again for a new address.";

/** An inspector on the module that `boardglass inspect` runs, or on a program's taps. */
export function liveInspector(): HTMLElement {
  const element = document.createElement("div");
  const banner = element.appendChild(
    Object.assign(document.createElement("p"), { className: "fault", role: "status" }),
  );
  const events = new EventSource("./status");
  const source = remoteSource(
    (call) => post("call", call),
    (listener) => {
      events.addEventListener("message", listener);
      return () => events.removeEventListener("message", listener);
    },
  );
  const saving: SavingSource = { ...source, saveView: (request) => post("save", request) };
  let inspector: Inspector | undefined;

  events.onerror = () => (banner.textContent = ENDED);
  events.onmessage = ({ data }) => {
    const { columns, fault, canSave }: Status = JSON.parse(data);
    banner.textContent = fault ? `${fault}\nThe panes show the last version that ran.` : "";
    if (inspector) return;
    inspector = new Inspector(canSave ? saving : source, columns);
    new Address(inspector);
    element.append(inspector.element);
  };
  return element;
}
