import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { listenGuarded } from "../../src/node/guarded-server.js";
import { readBody } from "../../src/node/local-server.js";
import { serveFolder } from "../../src/node/static-files.js";
import { scratch } from "../support/cli.js";

const bodyOf = (...chunks) => readBody(Readable.from(chunks));

test("a body is read whole, even if a letter is split between two chunks", async () => {
  expect(await bodyOf(Buffer.of(0x61, 0xc3), Buffer.of(0xa4))).toBe("aä");
});

test("a body beyond the limit is refused with that limit", async () => {
  const limit = Buffer.alloc(8 * 2 ** 20, "a");
  expect(await bodyOf(limit)).toHaveLength(limit.length);
  await expect(bodyOf(limit, Buffer.from("a"))).rejects.toThrow("the limit of 8 MB");
});

test("no request ends a server", async () => {
  const files = serveFolder(scratch({ "a.txt": "0123456789".repeat(9) }));
  const faults = {
    "/throws": () => JSON.parse(""),
    "/rejects": async () => JSON.parse(""),
    "/vanished": (_, response) => createReadStream("no such file").pipe(response),
  };
  const listener = (request, response) => (faults[request.url] ?? files)(request, response);
  const root = await listenGuarded(listener, 0, { keepsAlive: false });
  const statusOf = async (path, headers?) => (await fetch(root + path, { headers })).status;

  for (const range of ["bytes=50-10", "bytes=-", "bytes=999-", "x"])
    expect(await statusOf("a.txt", { range })).toBe(200);
  for (const path of ["%", "%00", "a.txt/b"]) expect(await statusOf(path)).toBe(404);
  for (const path of ["throws", "rejects"]) expect(await statusOf(path)).toBe(500);
  await expect(statusOf("vanished")).rejects.toThrow("fetch failed");
  expect(await statusOf("a.txt")).toBe(200);
});
