import { CompileError, Compiler, type CompiledUnit, type Standard } from "./compile.js";
import { link, type Linked } from "./link.js";
import { codeOf, refuseWhatCannotRun, type CppProject } from "./project.js";
import type { Toolchain } from "./toolchain.js";

const SURELY_20 =
  /<(ranges|concepts|format|span|compare|numbers|bit|source_location)>|<=>|\branges::|\bconcept\s+\w+\s*=|\bconst(eval|init)\b|\busing\s+enum\b/;
const PERHAPS_20 =
  /C\+\+20|not allowed in function prototype|no (member|template|type) named '(contains|starts_with|ends_with|erase(_if)?|ssize|to_array|midpoint|lerp|ranges|views|numbers|identity|bind_front|shift_\w+|remove_cvref\w*)'|can be defaulted|may be defaulted/;

/** Builds as C++17, as g++ does, unless the program needs C++20. That takes away `cin >> pointer`. */
export async function build(project: CppProject, toolchain: Toolchain): Promise<Linked> {
  refuseWhatCannotRun(project);
  const buildAs = async (standard: Standard): Promise<Linked> => {
    const compiler = new Compiler(project, standard, toolchain);
    const units = new Map<string, CompiledUnit>();
    for (const path of project.units) units.set(path, await compiler.compile(path));
    return link(units, toolchain);
  };
  if (Object.values(project.files).some((text) => SURELY_20.test(codeOf(text))))
    return buildAs("gnu++20");
  return buildAs("gnu++17").catch((error: unknown) => {
    if (error instanceof CompileError && PERHAPS_20.test(error.message)) return buildAs("gnu++20");
    throw error;
  });
}
