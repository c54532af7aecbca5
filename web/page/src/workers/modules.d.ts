/** What Emscripten makes. build.mjs says where it is. */
declare module "core" {
  export default function createCore(options: {
    host: unknown;
    instantiateWasm(
      imports: WebAssembly.Imports,
      take: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
  }): Promise<{
    HEAPU8: Uint8Array;
    _cubelensMessage(bytes: number): number;
    _cubelensAsk(jsonBytes: number): number;
    UTF8ToString(start: number): string;
  }>;
}

/** Set by build.mjs for the service worker: the page's files, and a hash of them. */
declare const FILES: string[];
declare const VERSION: string;
