// The expected and the actual board of each debugging case, from real runs.
import { CASES } from "../course/catalogue.js";
import { symptomOf } from "../debugger/cases/symptom.js";
import { attempt } from "../moldable/reflect.js";
import prepared from "./library.json.js";

const library = JSON.parse(prepared);
// A patch that no longer applies fails its test, and says so on its page. It does not stop the build.
const symptoms = CASES.map((each) => [each.id, attempt(() => symptomOf(each, library), undefined)]);
export default JSON.stringify(Object.fromEntries(symptoms));
