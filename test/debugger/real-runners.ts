// The verdicts of the real runners, each as `name: status`, to hold the debugger's to.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";

const STATUS = { passed: "passed", failed: "failed" };

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_TEST)/.test(name)),
);

const REPORTER = `export default async function* (events) {
  const names = [];
  for await (const { type, data } of events) {
    if (type === "test:start") names.splice(data.nesting, Infinity, data.name);
    if (!/^test:(pass|fail)$/.test(type) || data.details.type === "suite") continue;
    const status = data.skip || data.todo ? "skipped" : type === "test:pass" ? "passed" : "failed";
    if (!data.file.endsWith(data.name)) yield [...names.slice(0, data.nesting), data.name].join(" > ") + ": " + status + "\\n";
  }
}`;

/** For each test file of a folder, by its name. */
export function verdictsOfVitest(folder) {
  const vitest = dirname(createRequire(join(folder, "x")).resolve("vitest/package.json"));
  const words = [
    join(vitest, "vitest.mjs"),
    "run",
    "--reporter=json",
    "--outputFile=report.json",
    "--maxWorkers=1",
  ];
  spawnSync(process.execPath, words, { cwd: folder, env, encoding: "utf8" });
  const { testResults } = JSON.parse(readFileSync(join(folder, "report.json"), "utf8"));
  return Object.fromEntries(
    testResults.map(({ name, assertionResults }) => [
      basename(name),
      assertionResults.map(
        ({ ancestorTitles, title, status }) =>
          `${[...ancestorTitles, title].join(" > ")}: ${STATUS[status] ?? "skipped"}`,
      ),
    ]),
  );
}

/** For one file. */
export function verdictsOfNode(file) {
  const reporter = `--test-reporter=data:text/javascript,${encodeURIComponent(REPORTER)}`;
  const { stdout } = spawnSync(process.execPath, ["--test", reporter, file], {
    env,
    encoding: "utf8",
  });
  return stdout.trim().split("\n");
}
