// The process in which the user's module runs. On its own, it can be started afresh after each
// save, and ended when the module hangs.
import { resolve } from "node:path";
import { InputError } from "../../input/input-error.js";
import { receive, type Call } from "../../moldable/presenting/remote.js";
import { seeingPrivateFields } from "../../moldable/standard-views/slots.js";
import { say } from "../../node/messages.js";
import { connect } from "../../rpc/connection.js";
import { EditableObjectSource } from "../editable-object-source.js";
import type { SaveRequest, SourceChange } from "../saving-source.js";
import { viewOf } from "../to-text.js";
import type { Inputs } from "./modules/compiler.js";
import { LiveObjects } from "./live-objects.js";
import { localCodebase } from "./local-codebase.js";
import { openFile, type OpenedFile, type RecordReader } from "./open-file.js";
import { privateFieldsOf } from "./private-fields.js";
import { report, type ReportOptions } from "./report.js";
import type { InspectRequest } from "./request.js";
import { describeFailure } from "./stack.js";
import type { Inspected } from "./saving/view-saver.js";

/** What the command asks of this process. */
export interface Host {
  report(request: InspectRequest, options: ReportOptions): Promise<string>;
  /** Gets ready for calls, and returns the columns that the page should open with. */
  open(request: InspectRequest): Promise<object[]>;
  call(call: Call): Promise<unknown>;
  saveView(request: SaveRequest): Promise<SourceChange>;
}

/** What this process tells the command. */
export interface HostEvents {
  loaded(inputs: Inputs): void;
  changed(): void;
}

/** Answers the command that started this process. */
export function runHost(readRecord: RecordReader): void {
  let inspected: Inspected;
  const host: Host = {
    async report(request, options) {
      const opened = await load(request);
      return seeingPrivateFields(privateFieldsOf, () => report(opened, request, options));
    },
    async open(request) {
      // The module may change the working folder.
      const viewsFile = request.viewsFile && resolve(request.viewsFile);
      const opened = await load(request);
      const objects = new LiveObjects(opened.root);
      objects.onChange(() => command.changed());
      const codebase = localCodebase(opened.modules);
      const source = new EditableObjectSource(objects, codebase);
      inspected = { objects, source, codebase, viewsFile };
      return firstColumns(opened, request);
    },
    call: (call) => receive(inspected.source, call),
    saveView: async (request) =>
      (await import("./saving/view-saver.js")).saveView(inspected, request),
  };
  const command = connect<HostEvents>(
    {
      post: (message) => process.send?.(message),
      listen: (listener) => process.on("message", listener),
    },
    host,
  );
  process.on("disconnect", () => process.exit());
  // A rejected promise is a value like any other here.
  process.on("unhandledRejection", () => undefined);

  async function load(request: InspectRequest): Promise<OpenedFile> {
    const { file, name } = request;
    process.on("uncaughtException", (error) => say(describeFailure(error, file)));
    const opened = await openFile(request, readRecord, (inputs) => command.loaded(inputs));
    if (name === undefined) return opened;
    if (!opened.exports) throw new InputError(`${file} is data, so --export does not apply to it`);
    return { root: opened.exports.named(name), modules: opened.modules };
  }
}

function firstColumns({ root, exports }: OpenedFile, { view }: InspectRequest): object[] {
  if (!exports) return [{ view: view && viewOf(root, view).title }];
  const [first = ""] = exports.namesWithView(view);
  const step = { view: "Exports", keys: [first] };
  return [{}, { step, view: view && viewOf(exports.named(first), view).title }];
}
