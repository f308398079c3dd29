import { refusalOf } from "duskhold/client";

const NOTICE_MS = 4000;
const WORDS: Record<string, string> = {
  "not-host": "The party's host starts the search.",
  "party-too-large": "A team has room for two.",
  "member-away": "Your friend is not connected.",
  "already-playing": "One of you is still in a match.",
  "room-not-found": "That invite has run out.",
  "opponent-left": "The others have left.",
  "rate-limited": "Not so fast.",
  replaced: "You are playing in another tab.",
  unreachable: "The server did not answer.",
};

let noticeTimer: ReturnType<typeof setTimeout> | undefined;

export const byId = <Kind extends HTMLElement = HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

/** Names and chat only ever go in as `textContent`. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), fields);
}

export function setText(id: string, text: string | number): void {
  byId(id).textContent = String(text);
}

export function notify(code: string): void {
  setText("notice", WORDS[code] ?? `That did not work: ${code}`);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => setText("notice", ""), NOTICE_MS);
}

/** Tells the player if it is refused. */
export async function attempt(work: Promise<unknown> | undefined): Promise<void> {
  await work?.catch((error) => notify(refusalOf(error)));
}

export function onClick(id: string, act: () => Promise<unknown> | undefined): void {
  byId(id).onclick = () => attempt(act());
}
