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

  /** Tabs wait at `emptyPage`, which is of the site's origin. `watch` is called with each new profile. */
  constructor(browser, emptyPage, watch) {
    Object.assign(this, { browser, emptyPage, watch });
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
    const lent = [...this.lent];
    this.lent.clear();
    for (const [page, isReusable] of lent) {
      if (isReusable && !page.isClosed()) this.idle.push(await this.emptied(page));
      else await page.context().close();
    }
  }

  async create(settings) {
    const context = await this.browser.newContext(settings);
    context.setDefaultTimeout(30_000);
    this.watch(context);
    const page = await context.newPage();
    await page.goto(this.emptyPage);
    return page;
  }

  async emptied(page) {
    const context = page.context();
    const origins = new Set([page.url(), this.emptyPage].map((url) => new URL(url).origin));
    for (const other of context.pages()) if (other !== page) await other.close();
    page.removeAllListeners();
    await page.mouse.move(0, 0);
    await page.goto(this.emptyPage);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
    const devtools = await context.newCDPSession(page);
    for (const origin of origins) {
      const storageTypes = "local_storage,indexeddb";
      await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes });
    }
    await devtools.detach();
    return page;
  }
}
