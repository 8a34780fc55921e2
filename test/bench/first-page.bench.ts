// From asking for the first page, with an empty cache, until a move has been played on its board.
// OTHER_SITE may name the dist/site of another version, such as the last release, to compare with.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { serveFolder } from "../../src/node/static-files.js";
import { SITE } from "../../src/site/paths.js";
import { launchBrowser } from "../pages/support/browser.js";
import { hostLikeGitHubPages } from "./pages-host.js";
import { median, report } from "./measure.js";

const ROUNDS = 5;
const NETWORK = {
  offline: false,
  latency: 100,
  downloadThroughput: 1.25e6,
  uploadThroughput: 1.25e6,
};
const HOSTS = {
  "HTTP/1.1 without compression, as by `boardglass serve`": (site) => [
    "http",
    createServer(serveFolder(site)),
  ],
  "HTTP/2 with gzip, as by GitHub Pages": (site) => ["https", hostLikeGitHubPages(site)],
};

const { OTHER_SITE } = process.env;
const sites = { "this site": SITE, ...(OTHER_SITE && { "the other site": OTHER_SITE }) };
const browser = await launchBrowser();

for (const [host, serve] of Object.entries(HOSTS)) {
  console.log(` ${host}`);
  const visitors = await Promise.all(
    Object.entries(sites).map(async ([name, site]) => {
      const [protocol, server] = serve(site);
      await once(server.listen(0, "127.0.0.1").unref(), "listening");
      return { name, address: `${protocol}://127.0.0.1:${server.address().port}/`, visits: [] };
    }),
  );
  for (let round = -1; round < ROUNDS; round++) {
    for (const { address, visits } of visitors) {
      // On a busy machine a throttled visit now and then stalls, whichever site it is to.
      const figures = (await visit(address)) ?? (await visit(address));
      if (!figures) throw new Error("No move could be played on the board, twice in a row.");
      if (round >= 0) visits.push(figures);
    }
  }
  const [ours, others] = visitors.map(({ name, visits }) => {
    const middle = (figure) => median(visits.map((each) => each[figure]));
    report(`${name}, requests`, middle("requests"));
    report(`${name}, transferred`, middle("bytes") / 1000, { unit: "kB" });
    report(`${name}, until the last response`, middle("loaded"), { unit: "ms" });
    report(`${name}, until a move is played`, middle("played"), { unit: "ms" });
    return middle("played");
  });
  if (others) report("this site's time, over the other's", ours / others);
}
await browser.close();

async function visit(address) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    ignoreHTTPSErrors: true,
  });
  page.on("requestfailed", (request) => console.error(request.url(), request.failure().errorText));
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Network.enable");
  await devTools.send("Network.emulateNetworkConditions", NETWORK);
  // As text, since tsx would have the function call a helper that the page lacks.
  const play = () => page.evaluate(`const __name = (it) => it; (${playAMove})()`);
  const played = page.goto(address, { waitUntil: "commit" }).then(play);
  const figures = await Promise.race([played, setTimeout(15_000, undefined, { ref: false })]);
  if (!figures) console.log(`  (a visit to ${address} stalled, and is not counted)`);
  await page.close();
  return figures;
}

/** Runs in the page, so that no message to the browser is timed. */
async function playAMove() {
  const shown = async (find) => {
    while (!find()) await new Promise(requestAnimationFrame);
    return find();
  };
  const gold = () => document.querySelector(".live-table .bg-plays");
  const click = (mark) => mark.dispatchEvent(new MouseEvent("click", { bubbles: true }));

  // The first gold mark is the die, and the next a token that can move.
  click(await shown(gold));
  click(await shown(gold));
  await shown(() => document.querySelector(".live-table").textContent.includes("move 49 of 49"));
  const played = performance.now();

  const responses = ["navigation", "resource"].flatMap((type) =>
    performance.getEntriesByType(type),
  );
  return {
    played,
    loaded: Math.max(...responses.map(({ responseEnd }) => responseEnd)),
    requests: responses.length,
    bytes: responses.reduce((sum, { transferSize }) => sum + transferSize, 0),
  };
}
