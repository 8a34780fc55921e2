// `npm run bench` runs every *.bench.ts here; `npm run bench -- ludo` those with that word in their name.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const folder = new URL(".", import.meta.url);
const [word = ""] = process.argv.slice(2);

// Reading extra certificates slows each Node's start, which would bring every ratio closer to 1.
process.env.NODE_EXTRA_CA_CERTS = "";

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const file of readdirSync(folder).sort()) {
  if (!file.endsWith(".bench.ts") || !file.includes(word)) continue;
  console.log(`\n${file}`);
  // A process each, so that what one benchmark taught the compiler does not slow the next.
  const options = [...process.execArgv, "--expose-gc", fileURLToPath(new URL(file, folder))];
  process.exitCode ||= spawnSync(process.execPath, options, { stdio: "inherit" }).status ?? 1;
}
