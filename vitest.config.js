import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    exclude: ["**/fixtures/**"],
    // Vitest would leave one core idle, which on a machine with two is half of it.
    maxWorkers: Math.min(availableParallelism(), 6),
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/pages/**"],
          testTimeout: 60_000,
          // No test mocks a module, so files can share what is loaded, the compiler above all.
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: "pages",
          include: ["test/pages/**/*.test.ts"],
          globalSetup: "test/pages/support/setup.ts",
          testTimeout: 90_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
