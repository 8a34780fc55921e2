// What cannot run in the debugger is refused by its name, before the build.
import { InputError } from "../../../input/input-error.js";
import { codeOf, includedFile, includesOf, withIncluded, type CppProject } from "./project.js";

const CONSOLE_ONLY = "The debugger runs programs for the console.";

/** A pattern for its headers or for its use, its name, and why. The best reasons come first. */
const REFUSED: readonly { header?: RegExp; code?: RegExp; name: string; why: string }[] = [
  { header: /^SFML\//i, name: "SFML", why: CONSOLE_ONLY },
  { header: /^(Q[A-Z]\w+|Qt\w+(\/.*)?)$/, name: "Qt", why: CONSOLE_ONLY },
  { header: /^(SDL\d?\/|SDL(_\w+)?\.h)/, name: "SDL", why: CONSOLE_ONLY },
  { header: /^(GL|GLFW|GLUT|OpenGL|glad)\/|^(free)?glut\.h/i, name: "OpenGL", why: CONSOLE_ONLY },
  { header: /^raylib\.h/, name: "raylib", why: CONSOLE_ONLY },
  { header: /^allegro/, name: "Allegro", why: CONSOLE_ONLY },
  { header: /^(wx|gtk|gtkmm|FL)\//, name: "a toolkit for windows", why: CONSOLE_ONLY },
  { header: /^(graphics|winbgim)\.h/, name: "graphics.h", why: CONSOLE_ONLY },
  {
    header: /^(n|pd)?cursesw?(\.h|\/)/,
    name: "curses",
    why: "The debugger's console only prints and reads lines.",
  },
  {
    header: /^(winsock2?|sys\/socket)\.h/i,
    name: "sockets",
    why: "The debugger gives a program no network.",
  },
  { code: /\busing namespace System\b|\bgcnew\b/, name: "C++/CLI", why: "That needs .NET." },
  { code: /\bw?WinMain\s*\(/, name: "WinMain", why: CONSOLE_ONLY },
  { header: /^boost\//, name: "Boost", why: "The debugger has only the standard library." },
  {
    code: /\bstd::(j?thread\b(?!::)|async\b)|(?<![\w:<])j?thread\s+\w+\s*[({]|<j?thread>\s*\w+\s*[;({]|\b(pthread_create|CreateThread|_beginthread)\s*\(/,
    name: "threads",
    why: "The debugger runs C++ in one thread.",
  },
  {
    code: /\bco_(await|yield|return)\b/,
    name: "coroutines",
    why: "The debugger cannot record them.",
  },
  { code: /\bsetjmp\s*\(/, name: "setjmp", why: "The debugger cannot record it." },
];

export function refuseWhatCannotRun({ files, units }: CppProject): void {
  const sources = withIncluded(files, units).map((path) => {
    const text = files[path] ?? "";
    const includes = includesOf(text).filter(
      ({ name, isConditional }) => !isConditional && !includedFile(files, path, name),
    );
    return { path, includes, lines: codeOf(text).split("\n") };
  });
  for (const { header, code, name, why } of REFUSED) {
    for (const { path, includes, lines } of sources) {
      const line = code
        ? lines.findIndex((each) => code.test(each)) + 1
        : includes.find((include) => header?.test(include.name))?.line;
      if (line) throw new InputError(`${path}:${line}: the program uses ${name}. ${why}`);
    }
  }
}
