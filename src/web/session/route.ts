import { signal } from "@preact/signals";

export interface Route {
  page: string;
  subject: string;
}

function parse(): Route {
  const [, page = "", subject = ""] = /^#\/(\w+)(?:\/([\w-]+))?/.exec(location.hash) ?? [];
  return { page, subject };
}

/** Routes are `#/page/subject`, so the server needs to serve only one page. */
export const route = signal(parse());

addEventListener("hashchange", () => {
  route.value = parse();
  scrollTo(0, 0);
});

/** Changes the page without a step in the history. */
export function replaceRoute(hash: string): void {
  history.replaceState(history.state, "", hash);
  route.value = parse();
}

export function isInviteAddress(): boolean {
  return ["join", "party"].includes(parse().page);
}

export function inviteLink(code: string): string {
  return new URL(`#/join/${code}`, location.href).href;
}

export function partyLink(code: string): string {
  return new URL(`#/party/${code}`, location.href).href;
}

/** The code of an invite link. It is taken out of the address, so that a reload does not follow it again. */
export function takeInviteCode(kind: "join" | "party" = "join"): string | undefined {
  const { page, subject } = route.peek();
  if (page !== kind || !subject) return undefined;
  replaceRoute("#/");
  return subject;
}
