import { randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, RequestListener } from "node:http";
import { listenLocally, type ListenOptions } from "./local-server.js";

/**
 * Starts a server that can show a user's files or run code, and so must answer only that user's
 * own tab. Its whole site lies under a random token, which the listener does not see.
 * @returns The address of the site's root, ending in a slash.
 */
export async function listenGuarded(
  listener: RequestListener,
  port = 0,
  options: ListenOptions = {},
): Promise<string> {
  const prefix = `/${randomBytes(24).toString("base64url")}/`;
  const guard: RequestListener = (request, response) => {
    const objection = objectionTo(request, prefix);
    response.setHeader("referrer-policy", "same-origin");
    if (objection) {
      response.writeHead(403, { "content-type": "text/plain" }).end(`Refused: ${objection}.\n`);
      return;
    }
    request.url = request.url?.slice(prefix.length - 1);
    return listener(request, response);
  };
  return (await listenLocally(guard, port, options)) + prefix;
}

function objectionTo(
  { headers, socket, url = "" }: IncomingMessage,
  prefix: string,
): string | undefined {
  const hosts = ["127.0.0.1", "localhost"].map((name) => `${name}:${socket.localPort}`);
  // A web site can make its own name point at this machine; the Host header gives that away.
  if (!hosts.includes(headers.host ?? "")) return "this server answers only to 127.0.0.1";
  if (headers.origin !== undefined && headers.origin !== `http://${headers.host}`) {
    return "the request comes from another site";
  }
  const given = Buffer.from(url).subarray(0, prefix.length);
  const hasToken = given.length === prefix.length && timingSafeEqual(given, Buffer.from(prefix));
  return hasToken ? undefined : "use the whole address that the command printed";
}
