// `npm run setup`: installs the dependencies if any is missing. It is JavaScript, as tsx may be one.
import { spawnSync } from "node:child_process";
import { stderr, exit } from "node:process";

const npm = (words, stdio) => spawnSync(`npm ${words}`, { shell: true, stdio }).status;

if (npm("ls --depth=0 --include=dev", "ignore") !== 0) {
  stderr.write("Installing the dependencies…\n");
  exit(
    npm("ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", "inherit") ?? 1,
  );
}
