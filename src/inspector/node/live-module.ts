import { signal } from "@preact/signals-core";
import { counted } from "../../moldable/label.js";
import type { Call } from "../../moldable/presenting/remote.js";
import { say } from "../../node/messages.js";
import type { Remote } from "../../rpc/connection.js";
import { Watchdog } from "../../rpc/watchdog.js";
import type { SaveRequest, SourceChange } from "../saving-source.js";
import type { MissingImport } from "./modules/compiler.js";
import { FileWatcher } from "./modules/file-watcher.js";
import { loading, startHost } from "./host-process.js";
import type { Host } from "./host.js";
import type { Program } from "./inspector-server.js";
import type { InspectRequest } from "./request.js";

/** A user's module, run afresh whenever one of its files is saved. */
export class LiveModule implements Program {
  readonly status = signal<{ columns?: unknown; fault?: string }>({});

  private host: Remote<Host> | undefined;
  private starting: Remote<Host> | undefined;
  private readonly awaitingRestart: (() => void)[] = [];
  private readonly watcher = new FileWatcher(() => void this.restart());

  constructor(private readonly request: InspectRequest) {
    if (request.viewsFile) this.watcher.watch(request.viewsFile);
  }

  /** Runs the module. Only if that works does it take the place of the run before. */
  async start(): Promise<void> {
    this.starting?.$close();
    const missing: MissingImport[] = [];
    void this.watcher.waitFor([]);
    const host = (this.starting = startHost(this.request, {
      loaded: (inputs) => {
        for (const file of inputs.files) this.watcher.watch(file);
        missing.push(...inputs.missing);
      },
      changed: () => void (this.status.value = { ...this.status.value }),
    }));
    try {
      const columns = await loading(host, this.request, host.open(this.request));
      this.host?.$close(new Error("The program was run again."));
      this.host = host;
      this.status.value = { columns };
    } catch (error) {
      host.$close();
      if (this.starting !== host) return;
      void this.watcher.waitFor(missing);
      throw error;
    } finally {
      if (this.starting === host) this.starting = undefined;
    }
  }

  call(call: Call): Promise<unknown> {
    return this.ask((host) => host.call(call));
  }

  /** A view counts as saved only once the program runs with it. */
  async saveView(request: SaveRequest): Promise<SourceChange> {
    const change = await this.ask((host) => host.saveView(request));
    if (request.approved === undefined || change.hunks.length === 0) return change;
    await new Promise<void>((resume) => {
      this.awaitingRestart.push(resume);
      void this.restart();
    });
    if (!this.status.value.fault) return change;
    throw new Error(`${change.file} was written, but the program does not run now.`);
  }

  stop(): void {
    this.host?.$close();
    this.watcher.stop();
  }

  /** A module that does not answer is started afresh. */
  private async ask<Answer>(question: (host: Remote<Host>) => Promise<Answer>): Promise<Answer> {
    const { host } = this;
    const { seconds } = this.request;
    if (!host || host.$closed) {
      throw new Error("The program has ended. Save its file to run it again.");
    }
    const watchdog = new Watchdog(() => {
      const silence = counted(seconds, "second");
      host.$close(new Error(`The program gave no answer for ${silence}, and was started afresh.`));
      if (!this.starting) void this.restart();
    });
    watchdog.allow(seconds);
    return question(host).finally(() => watchdog.stop());
  }

  private async restart(): Promise<void> {
    await this.start().catch(({ message: fault }: Error) => {
      this.status.value = { ...this.status.value, fault };
    });
    if (this.starting) return;
    for (const resume of this.awaitingRestart.splice(0)) resume();
    say(this.status.value.fault ?? `${this.request.file} was run again.`);
  }
}
