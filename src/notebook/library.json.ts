// The sources that a reader's code can import, as text for the debugger.
import { libraryFromSource } from "../cli/debugger/library.js";

process.stdout.write(JSON.stringify(libraryFromSource()));
