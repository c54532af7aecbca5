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
    _cubelensBody(bytes: number): number;
    ccall(name: "cubelensAsk", gives: "string", takes: ["string"], values: [string]): string;
  }>;
}

/** Set by build.mjs for the service worker: the page's files, and a hash of them. */
declare const FILES: string[];
declare const VERSION: string;
