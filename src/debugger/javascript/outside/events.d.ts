// The package has no types of its own, as it is a copy of Node's module.
declare module "events/events.js" {
  import type { EventEmitter } from "node:events";
  const emitter: typeof EventEmitter;
  export default emitter;
}
