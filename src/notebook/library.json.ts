// The sources that a reader's code can import, as text for the debugger.
import { programsOf } from "../debugger/cases/case.js";
import { preparedLibrary } from "../debugger/node/library.js";
import { CASES } from "../course/catalogue.js";

export default JSON.stringify(preparedLibrary((library) => programsOf(CASES, library)));
