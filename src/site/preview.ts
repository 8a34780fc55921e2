// `npm start`: Framework's live preview, with the API reference under /api.
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { serveFolder } from "../node/static-files.js";
import { forgetLoadedData } from "./framework/data-loaders.js";
import { ROOT } from "./paths.js";
import { serveNarrowedSearch } from "./framework/search.js";

const { values } = parseArgs({
  options: { port: { type: "string" }, "no-open": { type: "boolean" } },
});
const folder = join(ROOT, "dist", "preview");
let reference: Promise<void> | undefined;

/** TypeDoc takes some seconds, so it waits until someone asks for its pages. */
function provideReference(): Promise<void> {
  return (reference ??= import("./api/api-reference.js")
    .then(({ writeApiReference }) => writeApiReference(join(folder, "api")))
    .catch(console.error));
}

process.env.OBSERVABLE_TELEMETRY_DISABLE = "true";
forgetLoadedData();
const { preview } = await import("@observablehq/framework/dist/preview.js");
const { server } = await preview({
  hostname: "127.0.0.1",
  port: values.port === undefined ? undefined : Number(values.port),
  open: !values["no-open"] && process.stdout.isTTY,
});

const [serveNotebook] = server.listeners("request") as RequestListener[];
const serveReference = serveFolder(folder);
server.removeAllListeners("request").on("request", (request, response) => {
  if (request.url === "/_observablehq/search.js") return void serveNarrowedSearch(response);
  if (!/^\/api(\/|$)/.test(request.url ?? "")) return serveNotebook?.(request, response);
  void provideReference().then(() => serveReference(request, response));
});
