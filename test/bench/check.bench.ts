// `boardglass check` on one repository and on a class, from its start to its end. Build first.
import { execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { race, report } from "./measure.js";

const ROOT = join(import.meta.dirname, "../..");
const PRINT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
/** Each group has this many variants of our Java Ludo, which makes 25 classes in 975 lines. */
const VARIANTS = 5;
const top = mkdtempSync(join(tmpdir(), "boardglass-"));

function repository(group) {
  const folder = join(top, `group-${group}`);
  const [from, to] = [join(ROOT, "examples/java-ludo/src/ludo"), join(folder, "exercise_05/src")];
  mkdirSync(to, { recursive: true });
  for (let variant = 0; variant < VARIANTS; variant++) {
    const renamed = (text) =>
      text.replace(/\b(Board|Game|Player|Square|Token)\b/g, `G${group}V${variant}$1`);
    for (const name of readdirSync(from))
      writeFileSync(join(to, renamed(name)), renamed(readFileSync(join(from, name), "utf8")));
  }
  cpSync(join(ROOT, "docs/walkthrough"), join(folder, "exercise_05"), { recursive: true });
  cpSync(join(ROOT, "examples/java-ladders"), join(folder, "exercise_04"), { recursive: true });
  for (const words of ["init", "add .", "commit -m Done", "tag -a v1 -m Done", "gc"]) {
    const identity = ["-c", "user.name=A", "-c", "user.email=a@example.org"];
    execFileSync("git", [...identity, ...words.split(" ")], { cwd: folder, stdio: "pipe" });
  }
  return folder;
}

/** Checks some folders, and gives the most memory that this took, in megabytes. */
function check(folders, ...flags) {
  const words = [
    "--import",
    PRINT_MEMORY,
    join(ROOT, "dist/lib/cli/main.js"),
    "check",
    ...folders,
    ...flags,
  ];
  const { stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  const tagged = stdout.split("\n").filter((line) => /^"(.*",")met","[^"]*","[^"]*"\r$/.test(line));
  if (tagged.length !== folders.length)
    throw new Error(`Not every tag was found: ${stdout}${stderr}`);
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

try {
  const all = Array.from({ length: 60 }, (_, group) => repository(group));
  const formats = {
    "--csv": ["--csv"],
    "-o report.html": ["--csv", "-o", join(top, "report.html")],
  };
  for (const [name, flags] of Object.entries(formats)) {
    let memory;
    const { one, sixty } = await race(
      { one: () => check(all.slice(0, 1), ...flags), sixty: () => (memory = check(all, ...flags)) },
      3,
    );
    report(`${name}, one repository`, one / 1000, { unit: "s" });
    report(`${name}, sixty over one`, sixty / one);
    report(`${name}, memory for sixty`, memory, { unit: "MB" });
    report(
      `${name}, memory for 240 over that`,
      check([...all, ...all, ...all, ...all], ...flags) / memory,
    );
  }
} finally {
  rmSync(top, { recursive: true });
}
