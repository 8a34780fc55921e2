// The addresses of the fonts and grammars that come with Boardglass. Naming a file here puts it
// into the site, and the build points the command at that copy. Framework needs each name in full.
// Inter and Noto Sans have the SIL Open Font License, DejaVu the Bitstream Vera licence, and
// tree-sitter's grammars the MIT licence. The diagram page links to their texts.

/** Gives the bytes at one of these addresses. Node and the browser each have their own way. */
export type LoadAsset = (address: string) => Promise<Uint8Array>;

/** tree-sitter, and its grammars. */
export const PARSER_FILES = {
  runtime: import.meta.resolve("web-tree-sitter/web-tree-sitter.wasm"),
  java: import.meta.resolve("tree-sitter-java/tree-sitter-java.wasm"),
  cpp: import.meta.resolve("tree-sitter-cpp/tree-sitter-cpp.wasm"),
};

/** Inter in four cuts, and the fonts for the scripts that it lacks. */
export const FONT_FILES = {
  regular: import.meta.resolve("@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf"),
  italic: import.meta
    .resolve("@expo-google-fonts/inter/400Regular_Italic/Inter_400Regular_Italic.ttf"),
  bold: import.meta.resolve("@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf"),
  boldItalic: import.meta
    .resolve("@expo-google-fonts/inter/700Bold_Italic/Inter_700Bold_Italic.ttf"),
  monospace: import.meta.resolve("dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf"),
  other: import.meta.resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"),
  han: import.meta.resolve("@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf"),
  hangul: import.meta
    .resolve("@expo-google-fonts/noto-sans-kr/400Regular/NotoSansKR_400Regular.ttf"),
  thai: import.meta
    .resolve("@expo-google-fonts/noto-sans-thai/400Regular/NotoSansThai_400Regular.ttf"),
  devanagari: import.meta
    .resolve("@expo-google-fonts/noto-sans-devanagari/400Regular/NotoSansDevanagari_400Regular.ttf"),
};
