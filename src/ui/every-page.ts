// The head of every page of the site loads this module.
import { guardDoubleClicks } from "./double-click.js";
import { openStorage } from "./storage/page-storage.js";

guardDoubleClicks(window);
// The work is read while the page's other modules load.
void openStorage();
