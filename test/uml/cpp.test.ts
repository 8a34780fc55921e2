import { expect, test } from "vitest";
import { arrowsIn, classIn, membersOf, modelOf, namesIn, reading } from "./support.js";

test.each([
  [
    "struct H { A *x, y[4]; const B& z; A** grid; };",
    ["H x 1 A", "H y * A", "H z 1 B", "H grid * A"],
  ],
  ["struct H { std::shared_ptr<A> x; std::optional<B> y; };", ["H x 1 A", "H y 0..1 B"]],
  ["struct H { std::map<int, std::pair<A*, B>> x; };", ["H x * A", "H x * B"]],
  ["struct H { std::unique_ptr<A[]> x; std::array<B, 4> y; };", ["H x * A", "H y * B"]],
  ["struct H { std::function<A(B&)> x; A (*y)(B); A* f(B); friend class A; };", []],
  ["using L = std::vector<A>; typedef B* P; struct H { L x; P y; };", ["H x * A", "H y 1 B"]],
  ["template<class T> using L = std::list<T>; struct H { L<A> x; };", ["H x * A"]],
  [
    "typedef A Base; using Other = B; class H : Base, public virtual Other {};",
    ["H extends A", "H extends B"],
  ],
  ["template<class A> struct H : A { A x; B y; };", ["H y 1 B"]],
  ["namespace n { struct A {}; struct H { A x; }; }", ["H x 1 h.h:A"]],
  ["namespace n { struct A {}; struct H { ::A x; }; }", ["H x 1 a.h:A"]],
  ["namespace n::m { struct C {}; } namespace k = n::m; struct H { k::C x; };", ["H x 1 C"]],
  ["namespace n { struct C {}; } using n::C; struct H { C x; };", ["H x 1 C"]],
  [
    "struct H { struct N { N* next; } first; enum class K { X } kind; };",
    ["H first 1 N", "H kind 1 K", "N next 1 N"],
  ],
  [
    "typedef struct { A a; } S; typedef struct T { S s; } T; struct H { T t; };",
    ["S a 1 A", "T s 1 S", "H t 1 T"],
  ],
  [
    "class H : public std::runtime_error { union { A x; int y; }; };",
    ["H extends runtime_error?", "H x 1 A"],
  ],
  ["class GAME_API H final : public A {\n#ifdef X\n B x;\n#endif\n};", ["H extends A", "H x 1 B"]],
  [
    "class H : QObject {\n Q_OBJECT\n A x;\npublic slots:\n void f();\nsignals:\n void g();\n};",
    ["H extends QObject?", "H x 1 A"],
  ],
  ["class H { A* x GUARDED_BY(m); void f() const REQUIRES(m); };", ["H x 1 A"]],
  ["struct H { A** x; H() { x = new A*[4]; } };", ["H x * A"]],
  ["int main() { struct Local : A {}; struct stat s; }", ["Local extends A"]],
  ["class H {\n DECLARE_THING(H)\npublic:\n A x;\n};", ["H x 1 A"]],
])("%s", async (code, arrows) => {
  const { model, warnings } = await reading({ "a.h": "class A {}; class B {};", "h.h": code });
  expect(warnings).toEqual([]);
  expect(arrowsIn(model)).toEqual(arrows);
});

test("members are written as UML writes them", async () => {
  const model = await modelOf({
    "a.hpp": `/// Holds things.
    /// Many of them.
    template <typename T, int N = 3> class A {
      int ports[8]; // not a doc comment
      void (*notify)(int);
    public:
      explicit A(int size = 1);
      A(const A&) = delete;
      virtual ~A() {}
      static constexpr unsigned long most = 4;
      virtual const T *pick(const std::vector<T> &from, int) const = 0;
      auto all() -> std::vector<T*>;
      template <class U> void put(U&& item);
      T& operator[](int i);
      operator bool() const;
    protected:
      void reset(void) { int x = 0; }
    };
    template <> class A<int> {};`,
  });
  expect(namesIn(model)).toEqual(["A"]);
  expect(classIn(model, "A")).toMatchObject({
    abstract: true,
    typeParameters: "<typename T, int N = 3>",
    doc: "Holds things.\nMany of them.",
  });
  expect(classIn(model, "A").members[1].doc).toBeUndefined();
  expect(membersOf(model, "A")).toEqual([
    "- ports: int[8]",
    "- notify: void (*)(int)",
    "+ A(size: int = 1)",
    "+ ~A()",
    "+ static most: unsigned long",
    "+ abstract pick(from: const std::vector<T>&, int) const: const T*",
    "+ all(): std::vector<T*>",
    "+ put<class U>(item: U&&): void",
    "+ operator[](i: int): T&",
    "+ operator bool() const",
    "# reset(): void",
  ]);
});

test("a method defined in another file gives dependencies", async () => {
  const model = await modelOf({
    "h.h": "namespace n { class A {}; class B {}; class H { void f(); }; }",
    "h.cpp": "using namespace n; void H::f() { A a; B::run(); }",
  });
  expect(arrowsIn(model, { dependencies: true })).toEqual(["H dependency A", "H dependency B"]);
});

test.each([
  ["a semicolon", "struct A {};\nstruct H {\n  int n\n  void f();\n  A a;\n};", 3],
  ["the last brace", "struct A {};\nstruct H {\n  A a;\n", 3],
  ["the semicolon after a class", "struct A {}\nstruct H {\n  A a;\n};", 2],
])("a file without %s gives its classes and a warning", async (_, code, line) => {
  const { model, warnings } = await reading({ "h.h": code });
  expect(arrowsIn(model)).toEqual(["H a 1 A"]);
  expect(warnings).toEqual([expect.stringContaining(`h.h:${line}: syntax error`)]);
});
