let wanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

async function request(): Promise<WakeLockSentinel | undefined> {
  const forget = () => (lock = undefined);
  try {
    return Object.assign(await navigator.wakeLock.request("screen"), { onrelease: forget });
  } catch {
    // Safari refuses without a recent tap, and any browser when the battery is low.
    forget();
    return undefined;
  }
}

function apply(): void {
  if (wanted && !document.hidden) {
    if ("wakeLock" in navigator) lock ??= request();
    return;
  }
  void lock?.then((held) => held && Object.assign(held, { onrelease: null }).release());
  lock = undefined;
}

document.addEventListener("visibilitychange", apply);
addEventListener("click", apply);

/** Keeps the screen on while the user's hands are on the cube. */
export function keepAwake(awake: boolean): void {
  wanted = awake;
  apply();
}
