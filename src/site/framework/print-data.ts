// The program with which Framework's preview runs a data loader.
import { dataOf } from "./data-loaders.js";

process.stdout.write(await dataOf(process.argv[2] as string));
