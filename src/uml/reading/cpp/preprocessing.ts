// Valid C++ can be more than the grammar knows. So a file is made plainer, step by step, until it
// parses. No step loses a class or a member.
import { blank, codeIn, edited, rewritten, type Edit, type Rewrite } from "../rewriting.js";
import { KNOWN_MACROS, LIKELY_MACROS } from "./macros.js";

/** Stands before the braces of a default argument, which the grammar wants to have a type. */
export const UNNAMED_TYPE = "$";

const ALWAYS: readonly Rewrite[] = [
  // The keywords of modules
  [/(?<=^[ \t]*)(?:export +)?(?:module|import)(?: *[\w.:<"][^;\n=(]*)? *;/gm],
  [/\bexport(?=\s*\{)/g, () => "namespace"],
  [/\bexport\b(?=\s+\w)/g],
  // new Square*[size]
  [/\*+(?=\s*\[)(?<=\bnew\s+[\w:<>, *]+)/g],
  // The `Game::*` of a pointer to a member is read as a plain pointer.
  [/(?<![\w:])(?:\w+::)+(?=\*)/g, () => ""],
];

const GAPS_OF_THE_GRAMMAR: readonly Rewrite[] = [
  // void put(Point at = {})
  [/(?=\{)(?<=[(,][^;(){}]*=\s*)(?=\{(?:[^;{}]|\{[^;{}]*\})*\}\s*[,)])/g, () => UNNAMED_TYPE],
  // An explicit object, a reason for deleting, and a template that is only instantiated
  [/(?<=\(\s*)this(?= +\w)/g],
  [/(?<== *delete *)\(" *"\)/g],
  [/(?<=^[ \t]*)(?:extern +)?template +(?:class|struct)\b[^;{]*;/gm],
  [/\busing +enum\b[^;]*;|(?:\btemplate *<[^;{}()]*>\s*)?\bfriend\b[^;{}()]*;/g],
  // inline friend, and the type of the values of an enum that has no name
  [/\b(?:inline|constexpr)\b(?=\s+(?:(?:inline|constexpr)\s+)?friend\b)/g],
  [/(?<=\benum\s*):[\w\s:]+(?=\{)/g],
  // template <class T, enable_if_t<…>* = nullptr>
  [/(?<=>\s*|::type\s*)\* *= *(?:nullptr|0)(?=\s*[>,])/g],
  // Attributes, and a bit-field that has no name or has a first value
  [/\[\[[^\]]*\]\]|\balignas *\([^()]*\)|\b__(?:stdcall|cdecl|fastcall)\b/g],
  [/\b(?:(?:unsigned|signed|int|char|short|long|(?:std::)?u?int\d+_t) +)+: *\d+ *;/g],
  [/(?<=\w *): *\d+(?= *[={])/g],
  // A virtual base, after its access or before it
  [/(?<=[:,]\s*(?:(?:public|protected|private)\s+)?)virtual\b(?=[\w\s:<>,]*\{)/g],
  // A directive may stand in the middle of anything.
  [/(?<=^[ \t]*)#[ \t]*(?:if|el|endif|define|undef|pragma)(?:.*\\\n)*(?:.*\S)?/gm],
];

/** Ever plainer forms of a file. `decorations` blank out what the project defines as nothing. */
export function* formsOf(source: string, decorations: readonly Rewrite[]): Generator<string> {
  // The grammar wants a line break right after a directive.
  const trimmed = `${source.replace(/(?<=\S)[ \t]+$/gm, "")}\n`;
  const plain = rewritten(trimmed, [...KNOWN_MACROS, ...ALWAYS]);
  yield plain;
  const guesses = [...decorations, ...GAPS_OF_THE_GRAMMAR, ...LIKELY_MACROS];
  yield rewritten(plain, guesses);
  const plainer = rewritten(plain, [[ELSE_BRANCH, unlessComplete], ...guesses]);
  yield plainer;
  yield edited(plainer, simplifiedBodies(codeIn(plainer)));
}

const ELSE_BRANCH = /(?<=^[ \t]*)#[ \t]*el(?:se|if)(?:.*\n(?![ \t]*#[ \t]*(?:if|el|endif)))*.*/gm;

/** Another way to write half a declaration cannot stand beside the first way. */
function unlessComplete(branch: string): string {
  const code = codeIn(branch);
  const isBalanced = code.split("{").length === code.split("}").length;
  return isBalanced && /[;},]\s*$/.test(code) ? branch : blank(branch);
}

const BEFORE_A_BODY = /\)(?:\s|&|const|noexcept|override|final|try)*(?:->[^;{}]+)?$|\}\s*$/;

/**
 * Inside a function any word may be a macro, and all that a diagram needs from there are the names
 * of classes. So a body is cut down to those, unless it is as short as a getter's or holds a class.
 */
function simplifiedBodies(code: string): Edit[] {
  const edits: Edit[] = [];
  const open: number[] = [];
  for (const { 0: brace, index: to } of code.matchAll(/[{}]/g)) {
    if (brace === "{") {
      open.push(to + 1);
      continue;
    }
    const from = open.pop();
    if (from === undefined) return [];
    const body = code.slice(from, to);
    const isBody = BEFORE_A_BODY.test(code.slice(Math.max(0, from - 120), from - 1));
    if (!isBody || !/[({]/.test(body) || /\b(class|struct|enum)\b[^;()]*\{/.test(body)) continue;
    while ((edits.at(-1)?.from ?? 0) > from) edits.pop();
    const names = new Set(body.match(/\b(?:\w+::)*[A-Z]\w*[a-z]\w*/g));
    edits.push({ from, to, insert: [...names].map((name) => `${name}();`).join("") + blank(body) });
  }
  return open.length === 0 ? edits : [];
}
