import { expect, test } from "vitest";
import { mergeDebugInfo } from "../../../src/debugger/cpp/debug-info/merge.js";
import { shortName } from "../../../src/debugger/cpp/debug-info/names.js";
import { DebugInfoReader } from "../../../src/debugger/cpp/debug-info/read.js";
import { Types } from "../../../src/debugger/cpp/debug-info/types.js";

const COMMON = String.raw`
!0 = !DIFile(filename: "St\C3\BCck.h", directory: "/")
!1 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!2 = !DINamespace(name: "chess", scope: null)
!3 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 32)`;

/** As Clang writes a class whose virtual functions are defined in a .cpp file: with no identifier. */
const defined = (scope = "!2") => `${COMMON}
!4 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Piece", scope: ${scope}, file: !0, line: 3, size: 224, elements: !5, vtableHolder: !4)
!5 = !{!6}
!6 = !DIDerivedType(tag: DW_TAG_member, name: "moves", scope: !4, file: !0, baseType: !7, size: 192, offset: 32)
!7 = !DICompositeType(tag: DW_TAG_array_type, baseType: !1, size: 192, elements: !8)
!8 = !{!9, !10}
!9 = !DISubrange(count: 2)
!10 = !DISubrange(count: 3)
!11 = !DINamespace(scope: null)`;

const DECLARED = `${COMMON}
!4 = !DICompositeType(tag: DW_TAG_class_type, name: "Piece", scope: !2, file: !0, line: 1, flags: DIFlagFwdDecl, identifier: "_ZTSN5chess5PieceE")`;

/** What the pointer `!3` leads to in each of some files, once they are merged. */
function piecesIn(...files) {
  const readers = files.map((ir) => new DebugInfoReader(ir, (path) => path));
  const pointers = readers.map((reader) => reader.type(3));
  const { table, renumberings } = mergeDebugInfo(readers.map((reader) => reader.table));
  const types = new Types(table);
  return pointers.map((id, unit) => types.at(renumberings[unit].types[id]).target);
}

test("a class is one type in all files, even in one that only declares it", () => {
  const pieces = piecesIn(DECLARED, defined(), defined());
  expect(new Set(pieces).size).toBe(1);
  expect(pieces[0].class).toMatchObject({
    mangled: "N5chess5PieceE",
    place: { file: "Stück.h", line: 3 },
  });
});

test("a class in a namespace without a name is each file's own", () => {
  expect(new Set(piecesIn(defined("!11"), defined("!11"))).size).toBe(2);
});

test("a byte is found in its member and its items", () => {
  const [piece] = piecesIn(defined());
  expect(piece.partsAt(4 + 5 * 4).map(({ access, type }) => `${access}: ${type.name}`)).toEqual([
    ".moves: int[2][3]",
    ".moves[1]: int[3]",
    ".moves[1][2]: int",
  ]);
});

test.each(
  Object.entries({
    "std::__2::basic_string<char, std::__2::char_traits<char>, std::__2::allocator<char> >":
      "string",
    "std::__2::vector<const game::Token *, std::__2::allocator<const game::Token *> >":
      "vector<const Token*>",
    "std::__2::array<int, 2UL>": "array<int, 2>",
    "std::__2::set<int, std::__2::greater<int>, std::__2::allocator<int> >":
      "set<int, greater<int>>",
  }),
)("%s is called %s", (full, short) => {
  expect(shortName(full)).toBe(short);
});
