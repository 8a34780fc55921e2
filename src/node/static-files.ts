import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join, posix } from "node:path";
import sirv from "sirv";

/** A file with a hash of its content in its name never changes. */
const HASHED = /\.[0-9a-f]{8}\.\w+$/;

/** Serves a folder as GitHub Pages does: `/a` may be `a.html`, and `/a/` is `a/index.html`. */
export function serveFolder(folder: string): RequestListener {
  const serveFile = sirv(folder, {
    // Files are looked up at each request, as the site may be built again meanwhile.
    dev: true,
    etag: true,
    onNoMatch: (_, response) => response.writeHead(404).end("There is no such page.\n"),
    setHeaders(response, path) {
      response.setHeader("x-content-type-options", "nosniff");
      if (HASHED.test(path)) response.setHeader("cache-control", "max-age=31536000, immutable");
    },
  });
  const has = (path: string): boolean => existsSync(join(folder, path));

  return (request, response) => {
    // No page asks for a part of a file, and sirv throws at a range that runs backwards.
    delete request.headers.range;
    const path = posix.join("/", request.url?.split("?")[0] ?? "");
    // Without its slash, a folder's page would look for its links in the folder above.
    const lacksSlash = !path.endsWith("/") && has(`${path}/index.html`) && !has(`${path}.html`);
    if (lacksSlash) response.writeHead(301, { location: `./${posix.basename(path)}/` }).end();
    else serveFile(request, response);
  };
}
