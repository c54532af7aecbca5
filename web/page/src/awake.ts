let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

function apply(): void {
  if (wanted && !document.hidden) {
    // A browser refuses when the battery is low.
    if ("wakeLock" in navigator) lock ??= navigator.wakeLock.request("screen").catch(() => undefined);
    return;
  }
  void lock?.then((held) => held?.release());
  lock = undefined;
}

document.addEventListener("visibilitychange", apply);

/** Keeps the screen on while the user's hands are on the cube. */
export function keepAwake(awake: boolean): void {
  wanted = awake;
  apply();
}
