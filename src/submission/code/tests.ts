import { codeIn } from "../../uml/reading/rewriting.js";
import type { CodeFile } from "./code.js";

const TEST: Record<string, RegExp> = {
  Java: /@(?:[\w.]+\.)?(?:(?:Parameterized|Repeated)?Test|TestFactory)\b(?:[^{};]*?\bvoid\s+test)?|\bpublic\s+void\s+test/g,
  "C++": /^\s*(?:TEST(?:_[FP])?|TEST_CASE|SCENARIO|BOOST_AUTO_TEST_CASE|int\s+main)\s*\(/gm,
  TypeScript: /(?<![.\w])(?:it|test)(?:\.\w+)*\s*[(`]/g,
};

/** The number of tests that a file declares. A C++ test may be a `main` with assertions. */
export function testsIn({ language, text }: CodeFile): number {
  return codeIn(text).match(TEST[language] as RegExp)?.length ?? 0;
}
