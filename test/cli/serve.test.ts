import { get } from "node:http";
import { expect, test } from "vitest";
import { run, serving } from "../support/cli.js";

test("with no command, the notebook and its API reference are served", async () => {
  const address = await serving(["--port", "0"]);
  const textAt = async (path) => (await fetch(address + path)).text();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await textAt("")).toContain("<title>Start | Boardglass</title>");
  expect(await textAt("notebook/diagrams")).toContain("Class diagrams");
  const reference = await fetch(`${address}api`);
  expect(reference.url).toBe(`${address}api/`);
  expect(await reference.text()).toContain("Boardglass API");
});

test("nothing outside the site is served", async () => {
  const { port } = new URL(await serving(["serve", "--port", "0"]));
  for (const path of ["/../../package.json", "/..%2f..%2fpackage.json", "/%", "/%00"]) {
    const response = await new Promise((resolve) =>
      get({ host: "127.0.0.1", port, path }, resolve),
    );
    expect([path, response.resume().statusCode]).toEqual([path, 404]);
  }
});

test("a port that is taken is named", async () => {
  const { port } = new URL(await serving(["serve", "--port", "0"]));
  const { status, stderr } = await run(["serve", "--port", port]);
  expect([status, stderr]).toEqual([
    1,
    `boardglass: port ${port} is in use; choose another with --port\n`,
  ]);
});

test.each([[["serve", "--port", "high"]], [["dance"]], [["replay"]], [["serve", "--loud"]]])(
  "%s is a wrong call",
  async (words) => {
    const { status, stdout, stderr } = await run(words);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^error: /);
  },
);
