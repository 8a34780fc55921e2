/** The running modules, by the paths of their source files. site/bundles/module-manifest.ts writes it. */
export declare const MODULES: Record<string, () => Promise<Record<string, unknown>>>;
