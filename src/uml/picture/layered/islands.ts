import { groupBy } from "../../collections.js";
import type { Diagram } from "../../diagram.js";

/** The parts of a diagram that no arrow and no package joins. Each can be arranged by itself. */
export function islandsOf(diagram: Diagram): Diagram[] {
  const leaders = new Map<string, string>();
  const leaderOf = (id: string): string => {
    let leader = id;
    while (leaders.has(leader)) leader = leaders.get(leader) ?? leader;
    return leader;
  };
  const join = (one: string, other: string): void => {
    if (leaderOf(one) !== leaderOf(other)) leaders.set(leaderOf(one), leaderOf(other));
  };
  for (const { from, to } of diagram.arrows) join(from, to);
  for (const { of, group } of diagram.boxes) if (group) join(of.id, `package ${group}`);

  const arrows = groupBy(diagram.arrows, ({ from }) => leaderOf(from));
  const boxes = groupBy(diagram.boxes, ({ of }) => leaderOf(of.id));
  return [...boxes].map(([leader, members]) => ({
    ...diagram,
    boxes: members,
    arrows: arrows.get(leader) ?? [],
  }));
}
