// The head of every page of the site loads this module.
import { guardDoubleClicks } from "./double-click.js";
import { holdLinkedSection } from "./linked-section.js";
import { openStorage } from "./storage/page-storage.js";

guardDoubleClicks(window);
holdLinkedSection();
// The work is read while the page's other modules load.
void openStorage();
