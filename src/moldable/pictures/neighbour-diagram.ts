import type { Neighbour } from "../standard-views/class-facts.js";
import { group, label, path, rect, type Drawing, type Mark } from "../drawing.js";
import { clip } from "../label.js";

const WIDTH = 300;
const BOX = 92;
const ROW = 32;
const [LEFT, RIGHT] = [BOX + 1, WIDTH - BOX - 1];

/** A small class diagram: one class on the left, and a row for each arrow that touches it. */
export function drawNeighbours(
  name: string,
  neighbours: readonly Neighbour[],
  opens: (neighbour: Neighbour) => unknown,
): Drawing {
  const height = Math.max(1, neighbours.length) * ROW + 4;
  const inOrder = neighbours.toSorted((a, b) => Number(a.isIncoming) - Number(b.isIncoming));
  const rows = inOrder.map((neighbour, index) => {
    const box = drawClass(neighbour.name, ROW - 8, "cell");
    const link = { name: `class ${neighbour.name}`, opens: opens(neighbour) };
    const y = (index + 0.5) * ROW + 4;
    return [group([0, y], drawArrow(neighbour)), group([RIGHT, y], box, link)];
  });
  return {
    width: WIDTH,
    height,
    marks: [group([1, height / 2 + 2], drawClass(name, height - 12, "card")), ...rows.flat()],
    text: neighbours.map((neighbour) => sentenceOn(name, neighbour)).join("\n"),
  };
}

function drawClass(name: string, height: number, role: "cell" | "card"): Mark[] {
  return [
    rect([0, -height / 2], [BOX, height], { role, corner: 3 }),
    label([BOX / 2, 12 - height / 2], clip(name, 14), { size: 12 }),
  ];
}

/** UML gives an association an open head, inheritance a hollow one, and realisation dashes too. */
function drawArrow({ relation, isIncoming, caption }: Neighbour): Mark[] {
  const [tail, tip, back] = isIncoming ? [RIGHT, LEFT, 9] : [LEFT, RIGHT, -9];
  const head = `M${tip + back},-5L${tip},0L${tip + back},5`;
  const words = label([WIDTH / 2, -9], clip(caption, 19), { role: "faint", size: 10.5 });
  if (relation === "association") return [path(`M${tail},0H${tip}${head}`), words];
  const shaft = { role: relation === "implements" ? "dashed" : "line" } as const;
  return [path(`M${tail},0H${tip + back}`, shaft), path(`${head}Z`)];
}

function sentenceOn(name: string, neighbour: Neighbour): string {
  const [from, to] = neighbour.isIncoming ? [neighbour.name, name] : [name, neighbour.name];
  const verb =
    neighbour.relation === "association" ? `--${neighbour.caption}-->` : neighbour.relation;
  return `${from} ${verb} ${to}`;
}
