import { chapters } from "./src/site/framework/chapters.js";
import { withExcerpts } from "./src/site/framework/excerpts.js";
import { HEAD, HOME } from "./src/site/framework/head.js";
import { withInstallLinks } from "./src/site/framework/install-links.js";
import { provideLibraries } from "./src/site/bundles/libraries.js";
import { withSpinners, withStorage, type Markdown } from "./src/site/framework/markdown.js";
import { writeModuleManifest } from "./src/site/bundles/module-manifest.js";
import { API_REFERENCE, furtherSearchResults } from "./src/site/framework/search.js";

writeModuleManifest();
await provideLibraries();

export default {
  title: "Boardglass",
  root: "src",
  output: "dist/site",
  home: HOME,
  head: HEAD,
  pages: [...chapters(), { ...API_REFERENCE, pager: false }],
  style: "site/style.css",
  globalStylesheets: [],
  interpreters: {
    ".ts": [process.execPath, "--import", "tsx", "src/site/framework/print-data.ts"],
  },
  markdownIt: (markdown: Markdown) =>
    withInstallLinks(withStorage(withSpinners(withExcerpts(markdown)))),
  search: { index: furtherSearchResults },
  footer: `This browser keeps your work: <a href="/notebook/your-work">back it up</a>.
    Boardglass is free software under the MIT licence.`,
};
