import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, beforeAll, expect } from "vitest";
import { serveFolder } from "../../../src/node/static-files.js";
import { SITE } from "../../../src/site/paths.js";
import { launchBrowser } from "./browser.js";
import { Tabs } from "./tabs.js";

const EMPTY_PAGE = "/empty";

export const PHONE = { viewport: { width: 390, height: 844 } };

/** The test files of one process share a server and a browser, and so what the tabs have cached. */
let shared;
let faults = [];

/** What is served under each sub-path. */
const sites = new Map();

/**
 * Gives a test file the built site in a real browser. A test fails if a page that it opened had an
 * error in a cell, an uncaught error, a failed request or a request to the outside. `files` may
 * answer the requests in place of the built site.
 */
export function useSite(files = undefined) {
  // The site is served under a sub-path, as GitHub Pages would.
  const prefix = files ? `/course/variant-${sites.size}` : "/some/course";
  sites.set(prefix, files ?? serveFolder(SITE));
  let origin, browser, tabs;

  beforeAll(async () => {
    ({ origin, browser, tabs } = await (shared ??= start()));
  });
  afterEach(async () => {
    for (const page of browser.contexts().flatMap((context) => context.pages())) {
      faults.push(...(await page.locator(".observablehq--error").allTextContents()));
    }
    const found = [...faults];
    await tabs.takeBack();
    faults = [];
    expect(found).toEqual([]);
  });

  /** The whole address of a path of the site. */
  const address = (path) => origin + prefix + path;

  /**
   * Opens a path of the site, or a whole address, and waits for its cells. Nothing is stored for the site
   * but `stored`, which lies in `localStorage` as a release left it. A tab that is first given to `before` has an empty cache too.
   */
  async function open(path, { before, stored, ...options } = {}) {
    const page = await tabs.lend(options, before !== undefined);
    if (stored) await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await before?.(page);
    await page.goto(path.startsWith("/") ? address(path) : path);
    await settled(page);
    return page;
  }

  return { open, address };
}

/** Both end with the process. */
async function start() {
  const server = createServer(answer).listen(0, "127.0.0.1").unref();
  const [browser] = await Promise.all([launchBrowser(), once(server, "listening")]);
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, browser, tabs: new Tabs(browser, origin + EMPTY_PAGE, watchForFaults) };
}

function answer(request, response) {
  if (request.url === EMPTY_PAGE) return response.setHeader("content-type", "text/html").end();
  const [prefix] = /^(\/[^/]*){0,2}/.exec(request.url);
  if (!sites.has(prefix)) return response.writeHead(404).end();
  request.url = request.url.slice(prefix.length);
  sites.get(prefix)(request, response);
}

function watchForFaults(context) {
  const report = (fault) => faults.push(fault);
  context.on("weberror", (error) => report(String(error.error())));
  context.on("response", (response) => {
    // So `debug` answers for a program that does not compile, and the page shows the reason.
    const isRefusedRun = response.status() === 422 && response.url().includes("/run.bgrun");
    if (response.status() >= 400 && !isRefusedRun) report(`${response.status()} ${response.url()}`);
  });
  context.on("requestfailed", (request) => {
    const isCancelled = request.failure()?.errorText === "net::ERR_ABORTED";
    if (!isCancelled) report(`failed: ${request.url()}`);
  });
  context.on("request", (request) => {
    const isOutside = /^(https?|wss?):\/\/(?!127\.0\.0\.1[:/])/.test(request.url());
    if (isOutside) report(`outside: ${request.url()}`);
  });
}

/** Waits until every cell of a page has run. */
export function settled(page) {
  return page.waitForFunction(() => !document.querySelector("observablehq-loading"));
}
