import type { Identity } from "./identity.ts";

const RENEW_EVERY_MS = 3_600_000;

/** A phone freezes a hidden page, and a tab can stay open for longer than a token lasts. Returns what stops it. */
export function stayAwake(identity: Identity, keepers: { retryNow(): void }[]): () => void {
  const renew = (): unknown => identity.hasAccount && identity.renew().catch(() => {});
  const retry = (): void => {
    for (const keeper of keepers) keeper.retryNow();
  };
  const onShown = (): void => {
    if (document.hidden) return;
    retry();
    renew();
  };
  const timer = setInterval(renew, RENEW_EVERY_MS);
  const listening = new AbortController();
  // Node has no page to listen to.
  globalThis.addEventListener?.("online", retry, { signal: listening.signal });
  globalThis.addEventListener?.("visibilitychange", onShown, { signal: listening.signal });
  return () => {
    clearInterval(timer);
    listening.abort();
  };
}
