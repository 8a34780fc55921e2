declare module "@observablehq/framework/dist/preview.js" {
  import type { Server } from "node:http";

  export function preview(options: {
    hostname: string;
    port?: number;
    open: boolean;
  }): Promise<{ server: Server }>;
}

declare module "@observablehq/framework/dist/config.js" {
  export interface Config {
    loaders: {
      getModuleHash(path: string): string;
      getLocalModuleHash(path: string): Promise<string>;
      resolveImportPath(path: string): string;
    };
  }

  export function readConfig(): Promise<Config>;
}

declare module "@observablehq/framework/dist/build.js" {
  import type { Config } from "@observablehq/framework/dist/config.js";

  export function build(options: { config: Config }): Promise<void>;
}

declare module "@observablehq/framework/dist/files.js" {
  export function getClientPath(entry: string): string;
}

declare module "@observablehq/framework/dist/rollup.js" {
  export function rollupClient(input: string, root: string, path: string): Promise<string>;
}

declare module "observablehq:stdlib" {
  export function FileAttachment(path: string): {
    readonly href: string;
    json(): Promise<unknown>;
    text(): Promise<string>;
    arrayBuffer(): Promise<ArrayBuffer>;
  };
}
