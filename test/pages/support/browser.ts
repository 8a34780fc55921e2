import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell comes first, as it opens a page with half the work of the whole browser.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const places = [process.env.CHROME_PATH, ...onPath, ...USUAL_PLACES, chromium.executablePath()];
  return places.find((place) => place && existsSync(place));
}

/** Installs Chromium unless Chrome or Chromium is there already. */
export function provideBrowser() {
  if (findBrowser()) return;
  const run = (...[program, ...options]) => execFileSync(program, options, { stdio: "inherit" });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    console.log("No Chrome or Chromium found. Installing Debian's chromium-headless-shell.");
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell");
  } else {
    console.log("No Chrome or Chromium found. Installing Playwright's Chromium.");
    run(process.execPath, "node_modules/playwright-core/cli.js", "install", "chromium");
  }
  if (!findBrowser()) throw new Error("Install Chrome, or set CHROME_PATH to where it is.");
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: findBrowser(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      "--disable-gpu",
      // Fewer processes, and so fewer messages between them.
      "--in-process-gpu",
      // A page lives for a second, so optimising its code pays only for what runs very often.
      "--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=60000",
    ],
  });
}
