// Holds output to g++, and faults to AddressSanitizer. CPP_FAULT_PROGRAMS=200 tries more programs.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Replay } from "../../../src/debugger/cpp/replay/replay.js";
import { textOf } from "../../../src/debugger/printed.js";
import { scratch } from "../../support/cli.js";
import { hasGdb } from "./oracles.js";
import { build } from "./support.js";

const PROGRAMS = Number(process.env.CPP_FAULT_PROGRAMS ?? 24);

const HEAD = `#include <algorithm>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int shared[4], zero;
struct Own { int value; ~Own() { cout << '~' << value; } };
struct Seat { int row, column; };
void point(int*& p, Seat seat) { if (seat.row > 6) p = &seat.column; }
int at(int* items, int index) { return items[index]; }
int checked(int n) { Own own{n}; if (n > 2) throw n; return n; }
`;
const START = `int local[4] = {}; int* heap = new int[4](); int* p = local; vector<int> v{1, 2, 3, 4}; char text[6] = ""; string s;`;

/** Most are right in any order. An index of 4, or an unlucky order, is a fault. */
const STATEMENTS = [
  (i, n) => `local[${i} + zero] += ${n};`,
  (i, n) => `heap[${i}] = heap[0] * 3 - ${n};`,
  (i) => `cout << at(shared, ${i}) << at(heap, 1);`,
  (_, n) => `shared[${n % 4}] += *p + ${n};`,
  (i) => `cout << v[${i}] << ' ' << *p;`,
  (_, n) => `v.push_back(${n}); v.shrink_to_fit();`,
  (i) => `p = &v[${i % 4}];`,
  (i) => `p = heap + ${i % 4};`,
  (_, n) => `{ int inner = ${n}; cout << inner; if (inner > 6) p = &inner; }`,
  (_, n) => `point(p, Seat{${n}, 1});`,
  (_, n) => `for (int i = 0; i < 3; i++) { int round = i; if (${n} > 7 && i == 2) p = &round; }`,
  (i) => `reverse(local, local + ${i + 1}); cout << count(heap, heap + 4, local[0]);`,
  (_, n) => `delete[] heap; if (${n} < 8) heap = new int[4]();`,
  (_, n) => `strcat(text, "${"ab".slice(n % 2)}"); s += text; cout << s;`,
  (_, n) => `try { cout << checked(${n}); } catch (int n) { cout << '!' << n; }`,
  (i, n) => `cout << ${n} / 3.0 << (unsigned(local[1]) - ${n}) % 7 << -${n} / ${i + 1};`,
];

const statement = fc
  .tuple(fc.nat(STATEMENTS.length - 1), fc.nat(8), fc.nat(9))
  .map(([kind, i, n]) => STATEMENTS[kind](i === 8 ? 4 : i % 4, n));

test.runIf(hasGdb)(
  "generated programs print and fail as they do under g++",
  async () => {
    const bodies = fc.sample(fc.array(statement, { minLength: 8, maxLength: 10 }), {
      seed: 1,
      numRuns: PROGRAMS,
    });
    const source = `${HEAD}${bodies.map((body, index) => `void run${index}() {\n${START}\n${body.join("\n")}\n}\n`).join("")}
int main(int, char** arguments) {
  void (*runs[])() = {${bodies.map((_, index) => `run${index}`)}};
  cout << unitbuf;
  runs[stoi(arguments[1])]();
}`;
    const cwd = scratch({ "main.cpp": source });
    execFileSync("g++", ["-w", "-g", "-fsanitize=address", "main.cpp", "-o", "main"], { cwd });
    const program = await build({ "main.cpp": source });
    let faulty = 0;
    for (const [index, body] of bodies.entries()) {
      // Without the second option, a throw makes it forget the bounds of local arrays.
      const env = {
        ...process.env,
        ASAN_OPTIONS: "detect_leaks=0:detect_stack_use_after_return=1",
      };
      const { stdout, stderr } = spawnSync(join(cwd, "main"), [String(index)], {
        encoding: "utf8",
        env,
      });
      const line = Number(/#\d+ .*main\.cpp:(\d+)/.exec(stderr)?.[1] ?? 0);
      const { ending, trace, output } = new Replay(program.run({ args: [String(index)] }))
        .recording;
      const ours = {
        output: textOf(output),
        line: ending.kind === "threw" ? trace.siteAt(ending.step).line : 0,
      };
      expect.soft(ours, `${body.join("\n")}\n${ending.message}`).toEqual({ output: stdout, line });
      faulty += Number(line > 0);
    }
    expect(faulty / PROGRAMS).toBeGreaterThan(0.1);
    expect(faulty / PROGRAMS).toBeLessThan(0.9);
  },
  3_600_000,
);
