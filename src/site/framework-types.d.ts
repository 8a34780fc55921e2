declare module "@observablehq/framework/dist/preview.js" {
  import type { Server } from "node:http";

  export function preview(options: {
    hostname: string;
    port?: number;
    open: boolean;
  }): Promise<{ server: Server }>;
}

declare module "observablehq:stdlib" {
  export function FileAttachment(path: string): {
    readonly href: string;
    json(): Promise<unknown>;
    text(): Promise<string>;
    arrayBuffer(): Promise<ArrayBuffer>;
  };
}
