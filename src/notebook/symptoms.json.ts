// The expected and the actual board of each debugging case, from real runs.
import { libraryFromSource } from "../debugger/node/library.js";
import { CASES } from "../course/catalogue.js";
import { symptomOf } from "../debugger/cases/symptom.js";
import { attempt } from "../moldable/reflect.js";

const library = libraryFromSource();
// A patch that no longer applies fails its test, and says so on its page. It does not stop the build.
const symptoms = CASES.map((each) => [each.id, attempt(() => symptomOf(each, library), undefined)]);
process.stdout.write(JSON.stringify(Object.fromEntries(symptoms)));
