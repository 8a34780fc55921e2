import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { InputError } from "../input/input-error.js";
import { packageFile } from "./package-file.js";
import { serveFolder } from "./static-files.js";

/** Serves the built notebook. */
export function serveSite(): RequestListener {
  const site = packageFile("dist", "site");
  if (!existsSync(site)) throw new InputError("the notebook is not built yet; run `npm run build`");
  return serveFolder(site);
}

/** How a server behaves towards its process. */
export interface ListenOptions {
  /** Whether the server and its connections keep the process from ending. They do by default. */
  readonly keepsAlive?: boolean;
}

/** Starts a server that only this machine can reach, and returns its origin. Port 0 takes any. */
export async function listenLocally(
  listener: RequestListener,
  port: number,
  { keepsAlive = true }: ListenOptions = {},
): Promise<string> {
  const server = createServer(surviving(listener)).listen(port, "127.0.0.1");
  if (!keepsAlive) server.unref().on("connection", (socket) => socket.unref());
  try {
    await once(server, "listening");
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    const cause = isTaken ? "is in use" : "cannot be opened";
    throw new InputError(`port ${port} ${cause}; choose another with --port`);
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** No request may end a server. Under `tap` that would end the user's own program. */
function surviving(listener: RequestListener): RequestListener {
  return async (request, response) => {
    // A file may vanish between being found and being read.
    response.on("pipe", (source) => source.on("error", () => response.destroy()));
    try {
      await listener(request, response);
    } catch {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end("This request could not be answered.\n");
    }
  };
}

/** The text that a page has sent. More than the limit is read to its end, but not kept. */
export async function readBody(request: IncomingMessage, maxMegabytes = 8): Promise<string> {
  const chunks: Buffer[] = [];
  let room = maxMegabytes * 2 ** 20;
  for await (const chunk of request) {
    room -= chunk.length;
    if (room >= 0) chunks.push(chunk);
  }
  if (room < 0) {
    throw new InputError(`the request is larger than the limit of ${maxMegabytes} MB`);
  }
  return Buffer.concat(chunks).toString();
}
