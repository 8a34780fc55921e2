// The package has no types of its own, as it is a copy of Node's module.
declare module "events/events.js" {
  export { EventEmitter as default } from "node:events";
}
