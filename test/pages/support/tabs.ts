const USUAL = {
  viewport: { width: 1440, height: 900 },
  colorScheme: "light",
  reducedMotion: "reduce",
  permissions: [],
};

/**
 * Lends out tabs, each in a profile of its own with nothing stored. A tab that was used before has
 * the site's modules in its cache, and opens a page with a quarter of the work, so it is used again.
 */
export class Tabs {
  idle = [];
  lent = new Map();

  /** `watch` is called with each new profile. */
  constructor(browser, watch) {
    Object.assign(this, { browser, watch });
  }

  /** A tab with these settings. One that must be unused, or has other settings, is not lent twice. */
  async lend(options, mustBeUnused) {
    const isReusable = !mustBeUnused && Object.keys(options).every((key) => key in USUAL);
    const settings = { ...USUAL, ...options };
    const page = (isReusable && this.idle.pop()) || (await this.create(settings));
    this.lent.set(page, isReusable);
    await page.setViewportSize(settings.viewport);
    await page.emulateMedia({
      media: null,
      colorScheme: settings.colorScheme,
      reducedMotion: settings.reducedMotion,
    });
    await page.context().clearPermissions();
    if (settings.permissions.length > 0)
      await page.context().grantPermissions(settings.permissions);
    return page;
  }

  async takeBack() {
    for (const [page, isReusable] of this.lent) {
      const context = page.context();
      if (!isReusable || page.isClosed() || context.pages().length > 1) {
        await context.close();
        continue;
      }
      const { origin } = new URL(page.url());
      page.removeAllListeners();
      await page.goto("about:blank");
      const devtools = await context.newCDPSession(page);
      await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "local_storage" });
      await devtools.detach();
      this.idle.push(page);
    }
    this.lent.clear();
  }

  async create(settings) {
    const context = await this.browser.newContext(settings);
    context.setDefaultTimeout(30_000);
    this.watch(context);
    return context.newPage();
  }
}
