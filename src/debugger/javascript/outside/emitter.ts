import EventEmitter from "events/events.js";

/** An `EventEmitter` whose bookkeeping is no field, so that no pane or list of changes shows it. */
export class Emitter extends EventEmitter {
  static {
    for (const name of ["_events", "_eventsCount", "_maxListeners"]) {
      const values = new WeakMap<object, unknown>();
      Object.defineProperty(this.prototype, name, {
        get() {
          return values.get(this);
        },
        set(value) {
          values.set(this, value);
        },
      });
    }
  }
}
