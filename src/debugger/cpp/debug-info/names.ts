// Types and functions by the names that a programmer writes.
import type { FunctionInfo } from "./table.js";

/** Template arguments that nobody writes. */
const IMPLIED = /^std::(__\w+::)?(allocator|char_traits|less|hash|equal_to|default_delete)</;
const ADAPTOR = /^(queue|stack|priority_queue)$/;
const TEXTS: Record<string, string> = {
  "basic_string<char>": "string",
  "basic_string<wchar_t>": "wstring",
  "basic_string_view<char>": "string_view",
};

/** `vector<string>` for `std::__2::vector<std::__2::basic_string<char, …>, std::__2::allocator<…> >`. */
export function shortName(fullName: string): string {
  const last = split(fullName, "::").at(-1) ?? "";
  const prefix = last !== fullName && fullName.startsWith("const ") ? "const " : "";
  const [, template, list, suffix] = /^([^<(]+)<(.*)>(.*)$/.exec(last) ?? [];
  if (!template) return prefix + last.replace(/^(\d+)U?L*$/, "$1").replace(/ ([*&])/, "$1");
  const written = split(list ?? "", ",").filter((each, i) => i === 0 || !IMPLIED.test(each));
  const shown = ADAPTOR.test(template) ? written.slice(0, 1) : written;
  const name = `${template}<${shown.map(shortName).join(", ")}>`;
  const stream = /^basic_(\w*stream)<char>$/.exec(name)?.[1];
  return prefix + (TEXTS[name] ?? stream ?? name) + suffix?.trim();
}

/** `vector` for any `std::vector<…>`. What is no template of the library's has none. */
export function libraryTemplateOf(fullName: string): string | undefined {
  if (!fullName.startsWith("std::")) return undefined;
  const parts = split(fullName, "::").filter((part) => !/^(std|__\d+)$/.test(part));
  return parts.length === 1 ? /^(\w+)</.exec(parts[0] ?? "")?.[1] : undefined;
}

/** As the call stack shows it: `main`, `Token::advance`, or `lambda`. */
export function functionName({ name, qualifier, owner, symbol }: FunctionInfo): string {
  if (name.startsWith("operator()") && /^_ZZ.*(\$_\d|Ul)/.test(symbol)) return "lambda";
  const own = name.startsWith("operator") ? name : shortName(name);
  return owner === undefined || !qualifier ? own : `${shortName(qualifier)}::${own}`;
}

/** `Piece` and `colour` for `Piece::colour`. */
export function partsOfName(qualified: string): [qualifier: string | undefined, name: string] {
  const [, qualifier, name = qualified] = /^(.+)::(\w+)$/.exec(qualified) ?? [];
  return [qualifier, name];
}

/** The parts between the separators that lie in no brackets. */
export function split(text: string, separator: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    if ("<(".includes(text.charAt(index))) depth++;
    else if (">)".includes(text.charAt(index))) depth--;
    else if (depth === 0 && text.startsWith(separator, index)) {
      parts.push(text.slice(start, index));
      start = index + separator.length;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim());
}
