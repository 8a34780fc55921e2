// A sequence diagram as Mermaid and as PlantUML. Lifelines get generated ids, and all else is escaped.
import { forMermaid, forPlantUml } from "./escaping.js";
import { footnoteOf, headOf, rowsOf, type Row } from "./sequence-rows.js";
import type { Sequence } from "./sequence.js";

/** How one of the two formats writes what both can draw. */
interface Syntax {
  escape(text: string): string;
  participant(id: string, head: string): string;
  readonly arrows: Record<"call" | "reply", string>;
}

const MERMAID: Syntax = {
  escape: forMermaid,
  participant: (id, head) => `participant ${id} as ${head}`,
  arrows: { call: "->>", reply: "-->>" },
};

const PLANTUML: Syntax = {
  escape: forPlantUml,
  participant: (id, head) => `participant "${head}" as ${id}`,
  arrows: { call: " -> ", reply: " --> " },
};

/** A sequence as text that Mermaid draws. */
export function sequenceToMermaid(sequence: Sequence): string {
  return ["sequenceDiagram", ...linesOf(sequence, MERMAID), ""].join("\n");
}

/** A sequence as text that PlantUML draws. */
export function sequenceToPlantUml(sequence: Sequence): string {
  return ["@startuml", ...linesOf(sequence, PLANTUML), "@enduml", ""].join("\n");
}

function linesOf(sequence: Sequence, { escape, participant, arrows }: Syntax): string[] {
  const footnote = footnoteOf(sequence);
  const linesOfRow = (row: Row): string[] => {
    if (row.kind === "end") return ["end"];
    if (row.kind === "loop") return [`loop ${row.text}`];
    const arrow = `L${row.from}${arrows[row.kind]}L${row.to}: ${escape(row.text)}`;
    if (row.kind === "call") return [arrow, `activate L${row.to}`];
    return [...(row.text ? [arrow] : []), `deactivate L${row.from}`];
  };
  return [
    `title ${escape(sequence.title)}`,
    ...sequence.lifelines.map((it, index) =>
      participant(`L${index}`, escape(headOf(it).join(" "))),
    ),
    ...rowsOf(sequence).flatMap(linesOfRow),
    ...(footnote ? [`note over L0: ${footnote}`] : []),
  ].map((line) => `  ${line}`);
}
