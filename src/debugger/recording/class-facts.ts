import * as v from "valibot";

/** What a recording keeps of a class for the Class view, as `indexSources` finds it in any language. */
export const CLASS_FACTS = v.object({
  name: v.string(),
  file: v.string(),
  doc: v.string(),
  members: v.array(v.object({ signature: v.string(), doc: v.string() })),
  neighbours: v.array(
    v.object({
      name: v.string(),
      file: v.string(),
      relation: v.picklist(["extends", "implements", "association"]),
      isIncoming: v.boolean(),
      caption: v.string(),
    }),
  ),
});
