export { provideBrowser as setup } from "./browser.js";
