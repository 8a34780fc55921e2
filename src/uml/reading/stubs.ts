import { groupBy } from "../../moldable/collections.js";
import type { Declaration } from "./declaration.js";

/**
 * A stub with the name of a class that exists plans more for that class, so its new members and
 * bases move there. Returns each such stub with the class that it was merged into.
 */
export function mergeStubs(declarations: readonly Declaration[]): Map<Declaration, Declaration> {
  const written = groupBy(
    declarations.filter(({ source }) => !source.planned),
    ({ head }) => head.name,
  );
  const merged = new Map<Declaration, Declaration>();
  for (const stub of declarations.filter(({ source }) => source.planned)) {
    const [existing, ...others] = (written.get(stub.head.name) ?? []).filter(
      ({ head }) => !stub.head.package || head.package === stub.head.package,
    );
    if (!existing || others.length > 0) continue;
    const names = new Set(existing.members.map(({ name }) => name));
    const missing = stub.members.filter(({ name }) => !names.has(name));
    existing.members.push(...missing.map((member) => ({ ...member, planned: true })));
    existing.bases.push(...stub.bases);
    existing.mentions.push(...stub.mentions);
    merged.set(stub, existing);
  }
  return merged;
}
