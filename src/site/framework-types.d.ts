declare module "@observablehq/framework/dist/preview.js" {
  import type { Server } from "node:http";

  export function preview(options: {
    hostname: string;
    port?: number;
    open: boolean;
  }): Promise<{ server: Server }>;
}
