// The program that `boardglass inspect` starts. It tells the inspector how to open a game record.
import { readdirSync } from "node:fs";
import { within } from "../input/input-error.js";
import { isPlainObject, respellKeys } from "../input/schema.js";
import { runHost } from "../inspector/node/host.js";
import { packageFile } from "../node/package-file.js";

runHost(async (data, file) => {
  if (!isPlainObject(data)) return undefined;
  const { format, game } = within(file, () => respellKeys(data, ["format", "game"]));
  if (format === undefined) return undefined;
  // The games are half of what this process would load, and most files are no record.
  const { GAMES, openRecord } = await import("../games/catalogue.js");
  const definition = GAMES.find(({ name }) => name === String(game).toLowerCase());
  if (!definition) return undefined;
  const shared = modulesIn("games", { recursive: false });
  const own = modulesIn(`games/${definition.name}`, { recursive: true });
  return { root: within(file, () => openRecord(data)).game, modules: [...shared, ...own] };
});

function modulesIn(folder: string, { recursive }: { recursive: boolean }): string[] {
  return readdirSync(packageFile("dist", "lib", folder), { recursive, encoding: "utf8" })
    .filter((path) => path.endsWith(".js") && !/^(ui|node)[\\/]/.test(path))
    .map((path) => packageFile("dist", "lib", folder, path));
}
