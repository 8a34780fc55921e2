// Holds the boundaries that docs/architecture.md describes.
import { readdirSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import js from "@eslint/js";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import importX from "eslint-plugin-import-x";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const SOURCE = join(import.meta.dirname, "src");
const SHARED = ["moldable", "input", "rpc", "ui", "node"];

/** Each folder of src/games that has a definition is a game. */
const GAMES = readdirSync(join(SOURCE, "games"), { recursive: true }).flatMap(
  (path) => /^(.+)[\\/]definition\.ts$/.exec(path)?.[1] ?? [],
);

/** The features that have a folder for each game, and a catalogue of those. */
const BY_GAME = ["games", "referee", "course"];

/** The folders of src/debugger that each hold a language. */
const LANGUAGES = ["cpp", "java", "javascript"];

/** What each part of src may import beside itself. A later line replaces an earlier one. */
const MAY_IMPORT = {
  moldable: [],
  input: ["moldable"],
  rpc: ["input"],
  ui: SHARED,
  node: SHARED,
  inspector: [...SHARED, "index.ts"],
  "inspector/node": [...SHARED, "inspector", "uml", "index.ts"],
  uml: [...SHARED, "inspector"],
  debugger: [...SHARED, "inspector", "uml"],
  submission: [...SHARED, "inspector", "uml", "debugger"],
  games: [...SHARED, "inspector"],
  referee: [...SHARED, "inspector", "games"],
  course: [...SHARED, "inspector", "uml", "debugger", "games", "referee"],
  cli: [...SHARED, "inspector", "uml", "debugger", "games", "referee", "course", "submission"],
};

/** Only the catalogues and the pages know a particular game, and no game knows another. */
function direction(part, allowed) {
  const inSource = (path) => join(SOURCE, path);
  const inDebugger = (path) => join(SOURCE, "debugger", path);
  const zones = [
    {
      target: SOURCE,
      from: SOURCE,
      except: [...new Set([part, ...allowed])],
      message: `${part} may import only ${["itself", ...allowed].join(", ")}.`,
    },
    ...GAMES.map((game) => ({
      target: [
        inSource(`!(${BY_GAME.join("|")})/**`),
        inSource(`{${BY_GAME}}/{!(catalogue.ts),!(${game})/**}`),
      ],
      from: BY_GAME.map((feature) => inSource(`${feature}/${game}`)),
      message: "Know a game only through a catalogue.ts.",
    })),
    ...LANGUAGES.map((language) => ({
      target: ["recording", ...LANGUAGES.filter((other) => other !== language)].map(inDebugger),
      from: [language, "languages.ts"].map(inDebugger),
      message: "debugger/recording knows no language, and no language knows another.",
    })),
  ];
  return {
    files: [`src/${part}/**/*.ts`],
    rules: { "import-x/no-restricted-paths": ["error", { zones }] },
  };
}

const DOM = {
  imports: "(^|/)ui/|^(d3|lit-html|codemirror|@codemirror|@observablehq/plot|observablehq:)",
  globals: ["document", "window", "navigator", "location", "localStorage", "HTMLElement"],
  message: "What needs the DOM belongs in a ui folder.",
};
const NODE = {
  imports: `(^|/)node/|^(node:.*|${builtinModules.join("|")})$`,
  globals: ["process", "Buffer", "require", "__dirname"],
  message: "What needs Node belongs in a node folder.",
};

/** Keeps some files from using some platforms. */
function without(platforms, files) {
  const patterns = platforms.map(({ imports, message }) => ({
    regex: imports,
    message,
    allowTypeImports: true,
  }));
  const globals = platforms.flatMap(({ globals, message }) =>
    globals.map((name) => ({ name, message })),
  );
  return {
    files,
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": ["error", ...globals],
    },
  };
}

export default defineConfig(
  globalIgnores(["dist", "src/.observablehq", "**/site-modules.js", "test/**/fixtures"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ["src/**/*.ts"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/resolver-next": [createTypeScriptImportResolver()],
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // An import of types alone must vanish when compiled, or it could close a cycle unseen.
      "@typescript-eslint/no-import-type-side-effects": "error",
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  Object.entries(MAY_IMPORT).map(([part, allowed]) => direction(part, allowed)),
  without([DOM, NODE], ["src/**/*.ts"]),
  without([NODE], ["src/**/ui/**/*.ts", "src/browser.ts"]),
  without([DOM], ["src/**/node/**/*.ts", "src/node.ts", "src/{cli,site,notebook}/**/*.ts"]),
  {
    // The view protocol is what users import, and it must bring no library with it.
    files: ["src/moldable/**/*.ts"],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex: "^[^.]" }] }] },
  },
);
