// The functions of host.hpp, as Emscripten links them.
addToLibrary({
  hostReadTable: (name, version, start, bytes) =>
    Module.host.readTable(UTF8ToString(name), UTF8ToString(version), HEAPU8.subarray(start, start + bytes)),
  hostKeepTable: (name, version, start, bytes) =>
    Module.host.keepTable(UTF8ToString(name), UTF8ToString(version), HEAPU8.subarray(start, start + bytes)),
  hostPrepared: (share) => Module.host.prepared(share),
});
