import { clients, type Ending } from "../kit/client.ts";
import { t, type Words } from "../kit/text.ts";

const BROKEN_OFF = { en: "The server broke the match off.", ko: "서버가 경기를 중단했습니다." };

const REASONS: Words = {
  abandoned: { en: "Everyone left.", ko: "모두 나갔습니다." },
  "all-dropped": { en: "Both players lost their connection.", ko: "두 플레이어 모두 연결이 끊겼습니다." },
  "server-lost": {
    en: "The server went down, and the match could not go on. Nobody's rating has changed.",
    ko: "서버가 중단되어 경기를 이어 가지 못했습니다. 레이팅은 변하지 않습니다.",
  },
  left: { en: "A player left.", ko: "플레이어가 나갔습니다." },
};

const RESULTS: Words = {
  win: { en: "Victory", ko: "승리" },
  loss: { en: "Defeat", ko: "패배" },
  draw: { en: "Draw", ko: "무승부" },
  void: { en: "No result", ko: "무효" },
};

const SCORE = { en: "Score", ko: "점수" };

/** The words for how a match ended, and their mood. A loss that the game has its own words for is no defeat. */
export function headlineOf(gameName: string, ending: Ending): { text: string; mood: string } {
  const { result } = ending;
  const own = clients.get(gameName)?.headline?.(ending);
  const text = own ?? RESULTS[result];
  return { text: text ? t(text) : "", mood: own && result === "loss" ? "plain" : result };
}

/** A void match needs no more reason than that the server ended it. */
export function reasonText(gameName: string, reason: string, isVoid: boolean): string {
  const text = clients.get(gameName)?.reasons?.[reason] ?? REASONS[reason] ?? (isVoid ? BROKEN_OFF : undefined);
  return text ? t(text) : reason;
}

export function scoreLabel(gameName: string): string {
  return t(clients.get(gameName)?.score ?? SCORE);
}

export function gameTitle(gameName: string): string {
  const title = clients.get(gameName)?.card.title;
  return title ? t(title) : gameName;
}
