import { groupBy } from "../../moldable/collections.js";
import type { Syntax } from "../code/syntax.js";
import { someOf } from "../some-of.js";
import { placeIn, type HintKind } from "./hint.js";

/** The other ways to ask for a class. Each names the `subject` that is asked about and the `type`. */
const QUESTIONS = [
  /^(std::)?dynamic_(pointer_)?cast<(const)?(?<type>[\w:]+)(const)?\*?>\((?<subject>.+)\)$/,
  /^typeid\(\*?(?<subject>.+)\)==typeid\((?<type>[\w:]+)\)$/,
  /^(?<subject>.+)\.getClass\(\)(==|\.equals\()(?<type>[\w.]+)\.class\)?$/,
];

interface TypeTest {
  readonly subject: string;
  readonly type: string;
  readonly line: number;
  /** The `if` whose condition it is in. */
  readonly decision?: Syntax;
}

/** A method that asks an object for its class several times, where the object should act. */
export const typeSwitch: HintKind = {
  kind: "type-switch",
  lesson: {
    title: "Inheritance and polymorphism",
    path: "notebook/design/inheritance#inheritance-and-polymorphism",
  },
  find: (code) =>
    code.methods.flatMap((method) => {
      // Nobody can add a method to a library's class, and errors and events are told apart by their class.
      const tests = method.nodes
        .flatMap((node) => typeTestAt(node) ?? [])
        .filter(({ type }) => code.classNamed(type) && !/(Error|Exception|Event)$/.test(type));
      return [...groupBy(tests, ({ subject }) => subject)].flatMap(([subject, chain]) => {
        const types = [...new Set(chain.map(({ type }) => type))];
        const isChain =
          types.length > 2 || chain.some((one) => chain.some((other) => areLinked(one, other)));
        if (!isChain || method.name === "equals") return [];
        return {
          ...placeIn(method, chain[0].line),
          text: `${method} asks which class ${subject} has: ${someOf(types)}. Let each of them answer in a method of its own, and a new subclass will need no change here.`,
          weight: Math.min(9, 3 + types.length),
        };
      });
    }),
};

function typeTestAt(node: Syntax): TypeTest | undefined {
  const { subject, type } = questionAt(node) ?? {};
  if (!subject || !type) return undefined;
  const around = node.enclosing("if");
  const decision = node.end <= (around?.part("condition")?.end ?? 0) ? around : undefined;
  return { subject, type: type.replace(/[<(].*|.*[.:]/g, ""), line: node.line, decision };
}

/** Whether two `if`s of one block, with or without `else`, ask for different classes. */
function areLinked(one: TypeTest, other: TypeTest): boolean {
  const [first, second] = [one.decision, other.decision];
  if (!first || !second || first === second || one.type === other.type) return false;
  return first.enclosing("block") === second.enclosing("block");
}

function questionAt(node: Syntax): { subject?: string; type?: string } | undefined {
  if (node.kind === "instanceof")
    return { subject: node.part("left")?.compact, type: node.part("right")?.compact };
  if (node.kind !== "call" && node.operator !== "==") return undefined;
  if (!/dynamic_|typeid|getClass/.test(node.text)) return undefined;
  return QUESTIONS.map((question) => question.exec(node.compact)?.groups).find(Boolean);
}
