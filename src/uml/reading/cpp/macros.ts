// No preprocessor runs, so the macros that commonly stand in a class are blanked out instead.

const MACRO = String.raw`(?:[A-Z][A-Z\d_]+|__declspec)(?:\((?:[^()\n]|\([^()\n]*\))*\))?`;

const CERTAIN = [
  // class ENGINE_API Board : Grid {
  String.raw`(?<=\b(?:class|struct) +)(?:${MACRO} +)+(?!final\b)(?=\w+\s*(?:final\s*)?(?::(?!:)|\{(?!\s*\}\s*;)))`,
  String.raw`\b[A-Z][A-Z\d_]*_(?:API|EXPORT)\b(?= +[\w~])(?<!#\s*\w+\s+\w+)`,
  // Qt and Unreal
  String.raw`\b(?:Q_OBJECT|Q_GADGET|Q_INVOKABLE|QT_(?:BEGIN|END)_NAMESPACE)\b`,
  String.raw`(?=\b(?:Q_(?:PROPERTY|ENUM|DECLARE_\w+|DISABLE_\w+)|U(?:CLASS|STRUCT|ENUM|PROPERTY|FUNCTION)|GENERATED_\w*BODY)\()${MACRO}`,
  String.raw`(?<=\b(?:public|protected|private) +)(?:slots|Q_SLOTS)(?= *:)`,
  String.raw`(?<=^[ \t]*)emit(?= +\w)`,
  // What the grammar does not know: new Square*[size], and the keywords of modules
  String.raw`\*+(?=\s*\[)(?<=\bnew\s+[\w:<>, *]+)`,
  String.raw`^(?:export +)?(?:module|import)\b[^;\n]*;|^export\b`,
].map((pattern) => new RegExp(pattern, "gm"));

const LIKELY = [
  // DECLARE_THING(Board), on a line of its own
  String.raw`^[ \t]*${MACRO}[ \t]*$(?!\s*[{},=])`,
  // void lock() REQUIRES(mutex); and int count GUARDED_BY(mutex);
  String.raw`(?<=(?:\)|\bconst|\boverride)\s+)${MACRO}(?=\s*[;{=])`,
  String.raw`(?<=[\w>*&] +[a-z]\w*(?:\[[^\]\n]*\])?\s+)(?=\w+\()${MACRO}(?=\s*[;{=])`,
].map((pattern) => new RegExp(pattern, "gm"));

const blank = (found: string): string => " ".repeat(found.length);

/** The text without the macros that are well known. Every line keeps its number. */
export function withoutKnownMacros(text: string): string {
  const plain = CERTAIN.reduce((rest, macro) => rest.replace(macro, blank), text);
  return plain.replace(/^([ \t]*)(?:signals|Q_SIGNALS)(?= *:)/gm, "$1public");
}

/** The text without the words in capitals that stand where no name can: a guess, for when parsing fails. */
export function withoutLikelyMacros(text: string): string {
  return LIKELY.reduce((rest, macro) => rest.replace(macro, blank), text);
}
