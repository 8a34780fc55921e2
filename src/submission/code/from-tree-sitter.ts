// The syntax of Java and C++, from the parsers that read them for diagrams.
import type { Node, Parser } from "web-tree-sitter";
import { PARSER_FILES, type LoadAsset } from "../../uml/assets.js";
import { decorationsIn } from "../../uml/reading/cpp/macros.js";
import { formsOf } from "../../uml/reading/cpp/preprocessing.js";
import { NEWER_SYNTAX } from "../../uml/reading/java/newer-syntax.js";
import { firstFault, parserFor, withTree } from "../../uml/reading/parser.js";
import { rewritten } from "../../uml/reading/rewriting.js";
import { inverted, Lines, Syntax, type Kind, type Parsed, type Role } from "./syntax.js";

const KINDS = inverted<Kind>({
  class: `class_declaration interface_declaration enum_declaration record_declaration
    class_specifier struct_specifier`,
  function: `method_declaration constructor_declaration compact_constructor_declaration
    function_definition`,
  lambda: "lambda_expression",
  block: "block constructor_body compound_statement",
  annotation: "annotation marker_annotation",
  if: "if_statement",
  loop: "for_statement enhanced_for_statement for_range_loop while_statement do_statement",
  switch: "switch_expression switch_statement",
  case: "switch_block_statement_group switch_rule case_statement",
  return: "return_statement",
  throw: "throw_statement",
  assert: "assert_statement",
  variable: "variable_declarator init_declarator",
  call: "method_invocation call_expression",
  member: "field_access field_expression",
  binary: "binary_expression",
  assignment: "assignment_expression",
  update: "update_expression",
  instanceof: "instanceof_expression",
  parentheses: "parenthesized_expression condition_clause",
  name: "identifier type_identifier field_identifier namespace_identifier",
  number: "decimal_integer_literal decimal_floating_point_literal number_literal",
  string: "string_literal character_literal char_literal raw_string_literal preproc_arg",
});

const LEFT_OUT = /comment$|^(import_declaration|package_declaration|preproc_include)$/;

/** The last form of a C++ file has lost its bodies, which are what a hint is about. */
const FORMS_WITH_BODIES = 3;

/** What parses a Java file. */
export async function javaParser(load: LoadAsset): Promise<(text: string) => Parsed> {
  const parser = await parserFor(PARSER_FILES.java, load);
  return (text) => {
    const parsed = parse(parser, text);
    return parsed.fault ? parse(parser, rewritten(text, NEWER_SYNTAX)) : parsed;
  };
}

/** What parses one of some C++ files. */
export async function cppParser(
  load: LoadAsset,
  texts: readonly string[],
): Promise<(text: string) => Parsed> {
  const parser = await parserFor(PARSER_FILES.cpp, load);
  const decorations = decorationsIn(texts);
  return (text) => {
    const tries: Parsed[] = [];
    for (const form of formsOf(text, decorations)) {
      const parsed = parse(parser, form);
      if (!parsed.fault) return parsed;
      if (tries.push(parsed) === FORMS_WITH_BODIES) break;
    }
    return tries[0] as Parsed;
  };
}

function parse(parser: Parser, text: string): Parsed {
  return withTree(parser, text, (root) => ({ root: copyOf(root, text), fault: firstFault(root) }));
}

/** A cursor makes no object for a node, and so is several times as quick as `children`. */
function copyOf(tree: Node, text: string): Syntax {
  const lines = new Lines(text);
  const root = new Syntax("other", "file", 0, text.length, lines);
  const cursor = tree.walk();
  const copyNode = (parent: Syntax): Syntax | undefined => {
    const field = cursor.currentFieldName;
    if (field !== "operator" && !cursor.nodeIsNamed) return undefined;
    const type = cursor.nodeType;
    if (LEFT_OUT.test(type)) return undefined;
    const kind = field === "operator" ? field : (KINDS.get(type) ?? "other");
    // C++ calls the object of `object.field` its argument.
    const role = (field === "argument" ? "object" : (field ?? undefined)) as Role | undefined;
    return new Syntax(kind, type, cursor.startIndex, cursor.endIndex, lines, parent, role);
  };

  let parent = cursor.gotoFirstChild() ? root : undefined;
  while (parent) {
    const node = copyNode(parent);
    if (node && node.kind !== "name" && node.kind !== "string" && cursor.gotoFirstChild())
      parent = node;
    else for (; parent && !cursor.gotoNextSibling(); cursor.gotoParent()) parent = parent.parent;
  }
  cursor.delete();
  return root;
}
