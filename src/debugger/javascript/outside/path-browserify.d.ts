// The package has no types of its own, as it is a copy of Node's module.
declare module "path-browserify" {
  import type { posix } from "node:path";
  const path: typeof posix;
  export default path;
}
