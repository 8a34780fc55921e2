// Valid code gets no warning, and loses no member to what the grammars do not know.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arrowsIn, classIn, membersOf, namesIn, reading } from "./support.js";

const VALID = join(import.meta.dirname, "fixtures", "valid-syntax");

test.each(readdirSync(VALID))("%s", async (name) => {
  const { warnings } = await reading({ [name]: readFileSync(join(VALID, name), "utf8") });
  expect(warnings).toEqual([]);
});

async function expectWhole(files, members = ["first", "last"]) {
  const { model, warnings } = await reading(files);
  expect(warnings).toEqual([]);
  expect(classIn(model, "H").members.map(({ name }) => name)).toEqual(members);
  return model;
}

test.each([
  "class dll_export H",
  "class __declspec(dllexport) H final",
  'class __attribute__((visibility("default"))) H : public A',
  "struct Exported H",
  "struct Exported H : A",
  "class\nLudoApi Deprecated(2)\nH",
  "struct alignas(16) H",
  "class [[nodiscard]] H : virtual public A, protected virtual B",
  "export module ludo:board;\nimport std;\nexport import :square;\nexport class H",
  "module;\n#include <vector>\t\nexport module ludo;\nimport <map>;\nexport template <class T> struct H",
  "export { class A {}; }\nmodule :private;\nclass H",
  "#include <map> // why\n#define N /* a\n b */\n#if N /* c\n d */\nBEGIN\n#endif\nclass H",
  "BEGIN_NAMESPACE(ludo)\nclass H",
  "#ifdef NET\nclass H : public A\n#else\nclass H\n#endif\n",
  "template class std::vector<int>;\nextern template class Pile<int>;\nclass H",
  "template <class T> concept Die = requires(T t) { t.roll(); };\ntemplate <Die D> requires (sizeof(D) > 1) class H",
  "int WINAPI WinMain(HINSTANCE a, int b) { return 0; }\nLRESULT CALLBACK On(HWND h);\nclass H",
])("the C++ head %j", (head) => expectWhole({ "h.h": `${head} {\n int first;\n int last;\n};` }));

test.each([
  ["void (H::*x)(int);"],
  ["int H::*x;"],
  ["struct Point x() const { return at; }"],
  ["int (H::*x[4])() const;"],
  ["int (*x(int))(char);"],
  ["int (&x())[3];"],
  ["unsigned x : 3 = 1; unsigned : 5;"],
  ["void x(P p = {}, Q q = {1, {2}});"],
  ["void x(this H& self);"],
  ["void x() && noexcept(true);"],
  ["auto x() const -> decltype(first) override;"],
  ["[[no_unique_address]] A x;"],
  ["int x [[maybe_unused]] = 0;"],
  ["using enum Colour; friend A; template <class T> friend class B; int x;"],
  ["inline friend bool operator==(H a, H b) { return true; } int x;"],
  ["typedef enum : unsigned char { UP } Side; Side x;"],
  ["static inline thread_local int x{1};"],
  ["mutable typename T::template Of<int> x;"],
  ["std::function<void(const A&, int)> x = [](const A&, int) {};"],
  ["FORCE_INLINE int x() { return 1; }"],
  ["Exported static A x();"],
  ["wxDECLARE_EVENT_TABLE();\n DECLARE_THING(H,\n A)\n int x;"],
  ["Q_PROPERTY(int x\n READ x)\n Q_SLOT void x() Q_DECL_OVERRIDE;"],
  ["void x() { foreach (A* a, all()) a->go(); Q_FOREACH (const A& a, all) { if (a) emit b(); } }"],
  ["void x() { Q_FOREVER { go(); } forever go(); }"],
  ["void x() { connect(a, SIGNAL(on(int, const A&)), SLOT(go(A*))); }"],
  ["void x() { each_square(s, board) { s.go(); } va_arg(list, const char*); }"],
  ["void x() try { go(); } catch (...) {}"],
  ["void x(int a\n#ifdef B\n, int b\n#endif\n);"],
  ["#if A\n void x(int a) {\n#else\n void x() {\n#endif\n go(); }"],
])("the C++ member %j", (code) =>
  expectWhole(
    { "api.h": "#define Exported", "h.h": `class H {\n int first;\n ${code}\n int last;\n};` },
    ["first", "x", "last"],
  ),
);

test("what is rewritten is shown as it was written, and comments are not touched", async () => {
  const doc = "This class holds Things: forever more.";
  const model = await expectWhole(
    { "h.h": `class A {};\n/** ${doc} */ class H { void x(P p = {}) { loop(i) { A a; } } };` },
    ["x"],
  );
  expect(membersOf(model, "H")).toEqual(["- x(p: P = {}): void"]);
  expect(classIn(model, "H").doc).toBe(doc);
  expect(arrowsIn(model, { dependencies: true })).toEqual(["H dependency A"]);
});

test("a variable of a struct is no class", async () => {
  const { model } = await reading({ "h.h": "struct P { int x; }; struct P a {1}; struct P b {};" });
  expect(namesIn(model)).toEqual(["P"]);
});

test.each([
  "H(int n) { check(n); this(n, 1); }",
  "void H(Object o) { if (o instanceof final A a) go(); }",
  "void H(Object o) { switch (o) { case A _, B _ -> go(); default -> {} } }",
  "void H(Object o) { switch (o) { case M.Step(int n, final A a) when n > 1 -> go(); } }",
  "void H(Object o) { switch (o) { case Up(), Down() -> go(); case null, default -> {} } }",
  "void H(Object o) { if (o instanceof M.Step(M.At(var x), _)) go(); }",
  "void H(String @Nullable ... names) { try (var _ = open()) {} }",
])("the Java member %j", (code) =>
  expectWhole({ "H.java": `import module java.base;\nclass H { int first; ${code} int last; }` }, [
    "first",
    "H",
    "last",
  ]),
);

test.each([
  ["first, COLOURS(AS_CONSTANT) last", "first … last"],
  [
    "first,\n#define X(name, value) \\\n name = value,\n COLOURS(X)\n#undef X\n last",
    "first … last",
  ],
  ['first,\n#include "colours.def"\n last', "first … last"],
  ["first, NAMED(a), last", "first … last"],
  ["first = BIT(1, of(2)), // not(this)\n#if A && defined(B)\n last\n#endif\n", "first last"],
])("the C++ constants %j", (code, names) =>
  expectWhole({ "h.h": `enum class H : int {\n${code}\n};` }, names.split(" ")),
);
