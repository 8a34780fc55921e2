// A program's values may hold anything, and must stay text in a diagram's source.
import { oneLine } from "../../moldable/presenting/as-text.js";

/** For a sequence diagram. Text that begins with `wrap:` would be an order, and `$$` a formula. */
export function forMermaid(text: string): string {
  return oneLine(text).replace(/[#;<>&%$`\\]|(?<=wrap):/gi, (sign) => `#${sign.charCodeAt(0)};`);
}

/** PlantUML reads doubled signs as styles, and a sign at the start of a line as a list. */
export function forPlantUml(text: string): string {
  return oneLine(text).replace(
    /["<>&%$\\~|{}]|([*/_=.[-])(?=\1)|^[*#=.'!@+-]|(?<=\/)'/g,
    (sign) => `<U+${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}>`,
  );
}
