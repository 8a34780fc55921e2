// A data loader: this project's own lock file, without the checksums that are most of its bytes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../site/paths.js";

const lockFile = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
const DROPPED = ["integrity", "resolved", "funding"];
export default JSON.stringify(lockFile, (key, value) =>
  DROPPED.includes(key) ? undefined : value,
);
