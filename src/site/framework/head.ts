const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32" width="26" height="26" aria-hidden="true">
  <g stroke="none"><circle cx="10" cy="10" r="3" fill="#cf3434"/><circle cx="17" cy="10" r="3" fill="#1f66d0"/>
  <circle cx="17" cy="17" r="3" fill="#1a7f45"/><circle cx="10" cy="17" r="3" fill="#f0a500"/></g>
  <g fill="none" stroke="#7d8594" stroke-linecap="round"><circle cx="13.5" cy="13.5" r="11" stroke-width="2.5"/>
  <path d="M22 22l7.5 7.5" stroke-width="4"/></g></svg>`;

/** The link to the first page, at the top of the sidebar. */
export const HOME = `<span class="brand">${LOGO} Boardglass</span>`;

/** Framework's page frame has faults for screen readers and zooming, and no setting mends them. */
const PAGE_FIXES = `
  document.documentElement.lang = "en";
  document.querySelector("meta[name=viewport]").content = "width=device-width, initial-scale=1";
  addEventListener("DOMContentLoaded", () => {
    document.querySelector("#observablehq-search input")?.setAttribute("aria-label", "Search the course");
    document.querySelector("#observablehq-sidebar-toggle")?.setAttribute("aria-label", "Show the chapters");
    document.querySelector("#observablehq-sidebar")?.setAttribute("aria-label", "Chapters");
    const close = document.querySelector("#observablehq-sidebar-close");
    close?.parentElement.querySelector("li")?.prepend(close);
    for (const code of document.querySelectorAll("main pre")) code.tabIndex = 0;
  });`;

/** Framework remembers an open menu, but where the menu lies over the page it must close. */
const CLOSE_MENU = `
  addEventListener("click", ({ target }) => {
    const toggle = document.querySelector("#observablehq-sidebar-toggle");
    const coversPage = matchMedia("(width < 1008px)").matches;
    if (!coversPage || !target.closest("#observablehq-sidebar a[href]")) return;
    document.activeElement.blur();
    if (toggle.checked) toggle.click();
  });`;

/** What every page has in its head. Framework would escape the icon again, were it not in base 64. */
export const HEAD = `<link rel="icon" href="data:image/svg+xml;base64,${btoa(LOGO)}">
<script>${PAGE_FIXES}${CLOSE_MENU}</script>
<script type="module" src="/ui/every-page.js"></script>`;
