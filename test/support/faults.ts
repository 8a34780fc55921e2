/**
 * The messages of all that is broken in some panes, views or watches. A view that throws is content
 * of the kind "error", and a cell that throws, in a view that does not, has the type "error".
 */
export function faultsIn(presented) {
  if (typeof presented !== "object" || presented === null) return [];
  if (presented.kind === "error") return [presented.message];
  if (presented.type === "error") return [presented.text];
  return Object.values(presented).flatMap(faultsIn);
}
