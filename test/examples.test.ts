import { describe, expect, test } from "vitest";
import { Example } from "../src/moldable/example.js";
import { present } from "../src/moldable/presenting/present.js";
import { viewsOf } from "../src/moldable/standard-views/standard-views.js";
import { faultsIn } from "./support/faults.js";

const modules = import.meta.glob("../src/games/*/examples/*.ts", { eager: true });

describe.each(Object.entries(modules))("%s", (_file, exported) => {
  const examples = Object.values(exported).filter((each) => each instanceof Example);

  test.each(examples)("$title", (example) => {
    const contents = viewsOf(example.run()).all.map((view) => present(view));
    expect(faultsIn(contents)).toEqual([]);
  });
});
