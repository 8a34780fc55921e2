// The server behind the inspector's page, for `inspect` and for `tap`.
import type { IncomingMessage, ServerResponse } from "node:http";
import { effect, type ReadonlySignal } from "@preact/signals-core";
import type { Call } from "../../moldable/presenting/remote.js";
import { listenGuarded } from "../../node/guarded-server.js";
import { readBody, serveSite, type ListenOptions } from "../../node/local-server.js";
import { ProjectWork } from "../../node/project-work.js";
import type { SaveRequest, SourceChange } from "../saving-source.js";

/** A program whose objects a page can inspect. */
export interface Program {
  /** The columns to open with, and why the latest version did not load. Set anew at any change. */
  readonly status: ReadonlySignal<{ columns?: unknown; fault?: string }>;
  call(call: Call): Promise<unknown>;
  saveView?(request: SaveRequest): Promise<SourceChange>;
}

/** Where and how an inspector is served. */
export interface ServerOptions extends ListenOptions {
  /** A folder of the project, for which the page's work is kept. */
  readonly folder: string;
  readonly port?: number;
}

/** Serves the inspector's page on a program, and returns its address. */
export async function serveInspector(program: Program, options: ServerOptions): Promise<string> {
  const site = new ProjectWork(options.folder).serve(serveSite());
  const routes = new Map<string | undefined, (body: never) => unknown>([
    ["/call", (call: Call) => program.call(call)],
    ["/save", (request: SaveRequest) => program.saveView?.(request)],
  ]);
  const root = await listenGuarded(
    (request, response) => {
      const route = request.method === "POST" && routes.get(request.url);
      if (route) return answer(route, request, response);
      if (request.url === "/status") return streamStatus(program, response);
      return site(request, response);
    },
    options.port,
    options,
  );
  return `${root}inspect?live`;
}

function streamStatus(program: Program, response: ServerResponse): void {
  response.writeHead(200, { "content-type": "text/event-stream" });
  const stop = effect(() => {
    const status = { ...program.status.value, canSave: program.saveView !== undefined };
    response.write(`data: ${JSON.stringify(status)}\n\n`);
  });
  response.on("close", stop);
}

async function answer(
  route: (body: never) => unknown,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const reply = await readBody(request)
    .then(async (body) => JSON.stringify({ result: await route(JSON.parse(body) as never) }))
    .catch((error) => JSON.stringify({ fault: String(error?.message ?? error) }));
  response.writeHead(200, { "content-type": "application/json" }).end(reply);
}
