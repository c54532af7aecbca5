/** Set by build.mjs: the core runs in this browser, and not on a server. */
declare const ON_DEVICE: boolean;
