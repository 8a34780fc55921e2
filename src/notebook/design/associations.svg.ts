// The part of our Ludo that the chapter on associations speaks of.
import { LUDO, modelOf } from "../../site/generated/own-packages.js";
import { diagramOf } from "../../uml/diagram.js";
import { layOut } from "../../uml/picture/layout.js";
import { abstracted } from "../../uml/selection.js";
import { toSvg } from "../../uml/writing/svg.js";

const { classes, relations, ...rest } = abstracted(await modelOf(LUDO), "design", {
  include: ["Player", "Token", "Route", "Square"],
  excludeMembers: ["Route.start", "Route.ring", "Route.goal"],
});
const player = classes.find(({ name }) => name === "Player");

const model = {
  ...rest,
  classes: classes.map((box) => ({ ...box, members: [] })),
  // TypeScript has no way to say that a player owns its tokens.
  relations: relations.map((each) => ({
    ...each,
    composition: each.from === player?.id && each.role === "tokens",
  })),
};

export default toSvg(await layOut(diagramOf(model, {})));
