import type { ClassFacts, Neighbour } from "../../moldable/standard-views/class-facts.js";
import type { LoadAsset } from "../../uml/assets.js";
import type { Classifier, Model, Relation } from "../../uml/model.js";
import { signatureOf } from "../../uml/notation.js";
import { readModel } from "../../uml/reading/read-model.js";
import type { SourceIndex } from "../codebase.js";

/** What the inspector's Class view tells about the classes in some source files. */
export async function indexSources(
  files: SourceIndex["files"],
  load?: LoadAsset,
): Promise<SourceIndex> {
  // The model writes its paths with slashes, and may count them from the folder that holds them all.
  const sources = Object.entries(files).map(([original, text]) => {
    return { original, path: original.replaceAll("\\", "/"), text };
  });
  const { model } = await readModel(sources, load);
  const pathOf = ({ file }: Classifier): string =>
    (
      sources.find(({ path }) => path === file) ??
      sources.find(({ path }) => path.endsWith(`/${file}`))
    )?.original ?? "";
  const classes = model.classes.map((type): ClassFacts => ({
    name: type.name,
    file: pathOf(type),
    doc: inOneLine(type.doc),
    members: type.members
      .filter(({ name, visibility }) => visibility === "public" && !name.startsWith("["))
      .map((member) => ({ signature: signatureOf(member), doc: inOneLine(member.doc) })),
    neighbours: model.relations.flatMap((relation) => neighbourBy(relation, type, model, pathOf)),
  }));
  return { files, classes };
}

function neighbourBy(
  { from, to, kind, role, multiplicity }: Relation,
  type: Classifier,
  model: Model,
  pathOf: (type: Classifier) => string,
): Neighbour[] {
  if (kind === "dependency" || (from !== type.id && to !== type.id)) return [];
  const isIncoming = from !== type.id;
  const other = model.classes.find(({ id }) => id === (isIncoming ? from : to)) as Classifier;
  const caption = [role, multiplicity].filter(Boolean).join(" ");
  return [{ name: other.name, file: pathOf(other), relation: kind, isIncoming, caption }];
}

function inOneLine(doc = ""): string {
  return doc.replace(/\s+/g, " ").trim();
}
