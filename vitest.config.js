import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** These replace Node's modules, so they cannot share a process with others. */
const MOCKING = ["test/debugger/java/windows.test.ts"];

/** These need a browser and the built site. */
const PAGES = ["test/pages/**/*.test.ts"];

/** These need the build or a JDK, or take seconds, so the mode `quick` leaves them out. */
const SLOW = [
  "test/{cli,site}/**",
  "test/course/{exercises/exercises,lab/lab,marking/marker}.test.ts",
  "test/debugger/{cases,corpus,verdicts,java/command,java/overview,java/real-projects,java/recorder,java/recording,java/shapes}.test.ts",
  "test/debugger/java/{differential,watches}.test.ts",
  "test/debugger/cpp/{command,faults,values}.test.ts",
  "test/games/table-link.test.ts",
  "test/input/files.test.ts",
  "test/inspector/typed-code.test.ts",
  "test/referee/program.test.ts",
  "test/released/commands.test.ts",
  "test/uml/pages.test.ts",
];

const project = (name, settings) => ({ extends: true, test: { name, ...settings } });

export default defineConfig(({ mode }) => ({
  test: {
    exclude: ["**/fixtures/**"],
    // Vitest would leave one core idle, which on a machine with two is half of it.
    maxWorkers: Math.min(availableParallelism(), 6),
    // The files of a project share what is loaded, the compiler and the browser above all.
    isolate: false,
    // No test goes online, and reading these certificates would be most of each Node's start.
    env: { NODE_EXTRA_CA_CERTS: "" },
    testTimeout: 60_000,
    // What is built runs as Node would run it.
    server: { deps: { external: [/\/dist\/lib\//] } },
    projects: [
      project("unit", {
        include: ["test/**/*.test.ts"],
        exclude: [...MOCKING, ...PAGES, ...(mode === "quick" ? SLOW : [])],
      }),
      project("mocking", { include: MOCKING, isolate: true }),
      project("pages", {
        include: PAGES,
        globalSetup: "test/pages/support/setup.ts",
        testTimeout: 90_000,
        hookTimeout: 60_000,
        expect: { poll: { timeout: 15_000 } },
      }),
    ],
  },
}));
