import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createSecureServer } from "node:http2";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** A server of a built site's first page that speaks HTTP/2 and sends gzip. It needs `openssl`. */
export function hostLikeGitHubPages(site) {
  // Browsers speak HTTP/2 only over TLS.
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout -";
  const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
  const compressed = new Map();

  return createSecureServer({ key: pem, cert: pem }, ({ url }, response) => {
    const file = join(site, url === "/" ? "index.html" : url);
    if (!compressed.has(file)) compressed.set(file, gzipSync(readFileSync(file)));
    response.writeHead(200, { "content-type": TYPES[extname(file)], "content-encoding": "gzip" });
    response.end(compressed.get(file));
  });
}
