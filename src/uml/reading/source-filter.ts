// Which files of a project are its own source, and how much of it is read. Folders on a disk and
// those dropped on a page follow the same rules.
import { InputError } from "../../input/input-error.js";
import { groupBy } from "../../moldable/collections.js";
import { counted } from "../../moldable/label.js";
import { nameOf, stemOf } from "../paths.js";
import { languageOf } from "./languages.js";

const MEGABYTE = 1024 * 1024;

/** The most that is read in one go. The megabytes of a zip count as they are unzipped. */
const LIMITS = { files: 20_000, megabytesEach: 10, megabytesInAll: 200, zipMegabytes: 1000 };

/** Why a file or folder is not read. */
export type Reason = "dependencies" | "build output" | "tests" | "other languages" | "hidden";

/** Libraries that students unpack into a project. Their own folder may be called `SFML` too. */
const LIBRARY =
  "C?SFML|SDL[23]?(_\\w+)?|boost|raylib|glfw|glew|freeglut|GL|allegro5?|box2d|eigen|fmt|spdlog|TGUI|wxWidgets|nlohmann|catch2|jquery(-ui)?|bootstrap|phaser|three|javafx-sdk";
const UNPACKED = new RegExp(
  [
    `(^|/)((${LIBRARY})([-_]v?\\d+[._]\\d.*|-master|-main|/include)|(include|libs?|libraries)/(${LIBRARY}))$`,
    // Any other release: its folder has a version, and its headers lie under its name.
    "(^|/)(?<name>\\w+)-\\d+\\.\\d[^/]*/include/\\k<name>$",
  ].join("|"),
  "i",
);

const FOLDERS: readonly (readonly [Reason, RegExp])[] = [
  ["hidden", /^(\..+|__MACOSX)$/],
  [
    "dependencies",
    /^(node_modules|bower_components|vendor|third[-_]?party|3rdparty|extern(al)?|ext(ernal)?[-_]?libs?|_?deps|dependencies|vcpkg_installed|imgui|glad|glm)$/i,
  ],
  ["build output", /^(dist|build|out|target|coverage|cmake-build-.*|CMakeFiles)$/],
  ["tests", /^([Tt]ests?|__tests__|__mocks__|specs?|e2e|androidTest|googletest)$/],
];

const FILES: readonly (readonly [Reason, RegExp])[] = [
  ["hidden", /^\./],
  ["dependencies", /^(catch|doctest|catch_amalgamated|stb_\w+)\.[ch](pp)?$/],
  ["dependencies", /^(imgui\w*|olcPixelGameEngine|raylib|raymath|raygui|tinyxml2)\.(h|cpp)$/],
  ["dependencies", /^(jquery|p5|phaser|pixi|three|lodash|underscore|bootstrap)([-.][\w.-]+)?\.js$/],
  ["build output", /\.(min|bundle)\.[cm]?js$|^(moc|qrc)_.*\.cpp$/],
  [
    "tests",
    /\.(test|spec)\.\w+$|[a-z\d]Tests?\.(java|cpp|cc)$|(^tests?|_(unit)?tests?)\.(cpp|cc)$|^test_.*\.(cpp|cc)$/,
  ],
];

/** A name such as `TestOfSkill`, `json.hpp` or `ui_board.h` proves nothing, but the text does. */
const TEXTS: readonly (readonly [Reason, RegExp])[] = [
  ["dependencies", /^#define (INCLUDE_)?NLOHMANN_JSON_HPP/m],
  ["build output", /^\*\* Form generated from reading UI file/m],
  [
    "tests",
    /^import\s+(static\s+)?(org\.junit|junit|org\.testng)\.|^#\s*include\s*[<"](gtest\/gtest\.h|catch2\/|QtTest|QTest|boost\/test\/)/m,
  ],
];
const OTHER_LANGUAGES = /\.(c|cs|dart|go|groovy|kt|php|py|rb|rs|scala|svelte|swift|vue)$/i;
const NAMED_AT_MOST = 8;

/** Why a folder is left out, if it is. Its path counts from the folder that the user named. */
export function reasonAgainstFolder(path: string): Reason | undefined {
  if (UNPACKED.test(path)) return "dependencies";
  const reason = FOLDERS.find(([, pattern]) => pattern.test(nameOf(path)))?.[0];
  // Among the sources, `build` and `target` are packages like any other.
  const isPackage = /(^|\/)src\/(.*\/)?(build|out|target|external|spec)$/.test(path);
  return isPackage ? undefined : reason;
}

/** Why a source file is left out, if it is. `exists` tells whether there is a file at a path. */
export function reasonAgainstFile(
  path: string,
  exists: (path: string) => boolean,
): Reason | undefined {
  if (!languageOf(path)) return "other languages";
  const origins = /\.(d\.ts|[cm]?jsx?)$/.test(path) ? [".ts", ".tsx", ".mts", ".cts"] : [];
  if (origins.some((ending) => exists(stemOf(path) + ending))) return "build output";
  return FILES.find(([, pattern]) => pattern.test(nameOf(path)))?.[0];
}

/** Whether a file is source code, in a language that is read or in another. */
export function isCode(path: string): boolean {
  return !!languageOf(path) || OTHER_LANGUAGES.test(path);
}

/** Decides which files are read, keeps count, and refuses at once when it is too much. */
export class SourceFilter {
  private readonly taken: string[] = [];
  private readonly leftOut = new Map<string, Reason>();
  private bytes = 0;

  constructor(private readonly keepsTests = false) {}

  /** Whether to leave out a file or folder against which this reason stands. */
  leavesOut(path: string, reason: Reason | undefined): boolean {
    if (!reason || (reason === "tests" && this.keepsTests)) return false;
    if (reason !== "hidden") this.leftOut.set(path, reason);
    return true;
  }

  /** Whether a source file at this path in a zip or a dropped folder is to be read. */
  wants(path: string, exists: (path: string) => boolean): boolean {
    if (!isCode(path)) return false;
    const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
    if (folders.some((folder) => this.leavesOut(folder, reasonAgainstFolder(folder)))) return false;
    return !this.leavesOut(path, reasonAgainstFile(path, exists));
  }

  /** Whether a file that was taken is still wanted, now that its text is known. */
  keeps(path: string, text: string): boolean {
    const reason = TEXTS.find(([, pattern]) => pattern.test(text))?.[0];
    if (!this.leavesOut(path, reason)) return true;
    this.taken.splice(this.taken.indexOf(path), 1);
    return false;
  }

  /** Counts a file in, before it is read. */
  take(path: string, bytes: number): void {
    const refuse = (cause: string): never => {
      throw new InputError(
        `${path}: ${cause}; name a smaller folder, or only the files that you need`,
      );
    };
    this.bytes += bytes;
    if (bytes > LIMITS.megabytesEach * MEGABYTE)
      refuse(`it is larger than the limit of ${LIMITS.megabytesEach} MB for a source file`);
    if (this.bytes > LIMITS.megabytesInAll * MEGABYTE)
      refuse(`with it the sources pass the limit of ${LIMITS.megabytesInAll} MB`);
    if (this.taken.push(path) > LIMITS.files)
      refuse(`with it the sources pass the limit of ${counted(LIMITS.files, "file")}`);
  }

  /** A sentence for each reason, which names the files and folders that were left out for it. */
  omissions(most = NAMED_AT_MOST): string[] {
    return [...groupBy(this.leftOut, ([, reason]) => reason)].map(([reason, entries]) => {
      const named = entries.slice(0, most).map(([path]) => path);
      const more = entries.length > most ? ` and ${entries.length - most} more` : "";
      return `Left out as ${reason}: ${named.join(", ")}${more}.`;
    });
  }

  /** What was read, such as "12 Java files (left out: tests)". */
  toString(): string {
    const kinds = groupBy(this.taken, (path) =>
      /\.[cm]?jsx?$/i.test(path) ? "JavaScript" : languageOf(path)?.name,
    );
    const files = [...kinds].map(([name, { length }]) => counted(length, `${name} file`));
    const reasons = [...new Set(this.leftOut.values())].sort();
    const left = reasons.length > 0 ? ` (left out: ${reasons.join(", ")})` : "";
    return (files.join(", ") || "no source file") + left;
  }
}

/** Refuses a zip that is too large to be held in memory. */
export function checkZipSize(name: string, bytes: number): void {
  if (bytes <= LIMITS.zipMegabytes * MEGABYTE) return;
  throw new InputError(
    `${name}: it is larger than the limit of ${LIMITS.zipMegabytes} MB for a zip; zip only the sources`,
  );
}
