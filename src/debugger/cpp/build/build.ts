import { CompileError, Compiler, type CompiledUnit, type Mode } from "./compile.js";
import { link, LinkError, type Linked } from "./link.js";
import { codeOf, type CppProject } from "./project.js";
import { refuseWhatCannotRun } from "./refusals.js";
import type { Toolchain } from "./toolchain.js";
import { maySpare } from "./units.js";

const SURELY_20 =
  /<(ranges|concepts|format|span|compare|numbers|bit|source_location)>|<=>|\branges::|\bconcept\s+\w+\s*=|\bconst(eval|init)\b|\busing\s+enum\b/;
const PERHAPS_20 =
  /C\+\+20|not allowed in function prototype|no (member|template|type) named '(contains|starts_with|ends_with|erase(_if)?|ssize|to_array|midpoint|lerp|ranges|views|numbers|identity|bind_front|shift_\w+|remove_cvref\w*)'|can be defaulted|may be defaulted/;

export interface Built extends Linked {
  readonly warnings: readonly string[];
}

export async function build(project: CppProject, toolchain: Toolchain): Promise<Built> {
  refuseWhatCannotRun(project);
  // C++17 is what g++ takes unless it is told otherwise, and C++20 has no `cin >> pointer`.
  const isSurely20 = Object.values(project.files).some((text) => SURELY_20.test(codeOf(text)));
  return buildIn(
    { standard: isSurely20 ? "gnu++20" : "gnu++17", keepsUnused: true },
    project,
    toolchain,
  );
}

async function buildIn(mode: Mode, project: CppProject, toolchain: Toolchain): Promise<Built> {
  try {
    const compiler = new Compiler(project, mode, toolchain);
    const units = new Map<string, CompiledUnit>();
    for (const path of project.units) units.set(path, await compiler.compile(path));
    return { ...(await link(units, toolchain)), warnings: [] };
  } catch (error) {
    if (error instanceof CompileError && needs20(error, mode))
      return buildIn({ ...mode, standard: "gnu++20" }, project, toolchain);
    if (error instanceof CompileError && maySpare(project, error.unit))
      return buildWithout(error, mode, project, toolchain);
    // A function that nothing calls may itself call one that has not been written yet.
    if (
      error instanceof LinkError &&
      mode.keepsUnused &&
      error.message.includes("undefined symbol")
    )
      return buildIn({ ...mode, keepsUnused: false }, project, toolchain);
    throw error;
  }
}

async function buildWithout(
  broken: CompileError,
  mode: Mode,
  project: CppProject,
  toolchain: Toolchain,
): Promise<Built> {
  const units = project.units.filter((path) => path !== broken.unit);
  const built = await buildIn(mode, { ...project, units }, toolchain).catch((error: unknown) => {
    if (error instanceof LinkError) throw broken;
    // Of several that were left out, nobody knows which the program needs.
    if (error instanceof CompileError && maySpare(project, error.unit))
      throw new CompileError(broken.unit, `${broken.message}\n${error.message}`);
    throw error;
  });
  const warning = `${broken.unit} is left out, as it does not compile and the program calls nothing in it.`;
  return { ...built, warnings: [warning, ...built.warnings] };
}

function needs20({ message }: CompileError, { standard }: Mode): boolean {
  return standard === "gnu++17" && PERHAPS_20.test(message);
}
