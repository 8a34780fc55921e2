import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { serveFolder } from "../../../src/cli/static-files.js";
import { SITE } from "../../../src/site/paths.js";
import { launchBrowser } from "./browser.js";

/** The site is served under a sub-path, as GitHub Pages would. */
const PREFIX = "/some/course";

export const PHONE = { viewport: { width: 390, height: 844 } };

/**
 * Gives a test file the built site in a real browser. A test fails if a page that it opened had an
 * error in a cell, an uncaught error, a failed request or a request to the outside.
 */
export function useSite() {
  const files = serveFolder(SITE);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(PREFIX)) return response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length);
    files(request, response);
  });
  let browser;
  let faults = [];

  beforeAll(async () => {
    [browser] = await Promise.all([
      launchBrowser(),
      once(server.listen(0, "127.0.0.1"), "listening"),
    ]);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) {
      for (const page of context.pages()) {
        faults.push(...(await page.locator(".observablehq--error").allTextContents()));
      }
    }
    const found = [...faults];
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults = [];
    expect(found).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  /** The whole address of a path of the site. */
  const address = (path) => `http://127.0.0.1:${server.address().port}${PREFIX}${path}`;

  /** Opens a path of the site, or a whole address, in a fresh profile, and waits for its cells. */
  async function open(path, { before, ...options } = {}) {
    const url = path.startsWith("/") ? address(path) : path;
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(30_000);
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("response", (response) => {
      if (response.status() >= 400) faults.push(`${response.status()} ${response.url()}`);
    });
    context.on("requestfailed", (request) => {
      const isCancelled = request.failure()?.errorText === "net::ERR_ABORTED";
      if (!isCancelled) faults.push(`failed: ${request.url()}`);
    });
    context.on("request", (request) => {
      const isOutside = /^(https?|wss?):\/\/(?!127\.0\.0\.1[:/])/.test(request.url());
      if (isOutside) faults.push(`outside: ${request.url()}`);
    });
    const page = await context.newPage();
    await before?.(page);
    await page.goto(url);
    await settled(page);
    return page;
  }

  return { open, address };
}

/** Waits until every cell of a page has run. */
export function settled(page) {
  return page.waitForFunction(() => !document.querySelector("observablehq-loading"));
}
