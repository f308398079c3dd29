import { refusalText } from "../kit/refusals.ts";
import { t, type Words } from "../kit/text.ts";

export const WATCH = { en: "Watch", ko: "경기 보기" };
export const OPEN_FILE = { en: "Open a replay file", ko: "리플레이 파일 열기" };

const REFUSALS: Words = {
  gone: { en: "The replay has gone, to make room for newer ones.", ko: "새 리플레이에 밀려 삭제된 리플레이입니다." },
  private: {
    en: "The replay of a private match is for its players.",
    ko: "비공개 경기의 리플레이는 참가자만 볼 수 있습니다.",
  },
  none: { en: "This match has no replay.", ko: "이 경기에는 리플레이가 없습니다." },
  "not-found": { en: "This match cannot be watched.", ko: "볼 수 없는 경기입니다." },
  "no-watchers": { en: "This room is not open to watchers.", ko: "관전할 수 없는 방입니다." },
  "not-operator": { en: "This link needs the operators' password.", ko: "운영자 비밀번호가 필요한 링크입니다." },
  "not-a-replay": { en: "That file is not a replay.", ko: "리플레이 파일이 아닙니다." },
  "newer-format": {
    en: "This replay is from a newer release than this site.",
    ko: "이 사이트보다 새 버전에서 만든 리플레이입니다.",
  },
  "cut-short": { en: "This replay is cut short.", ko: "중간에 잘린 리플레이입니다." },
  damaged: { en: "This replay is damaged.", ko: "손상된 리플레이입니다." },
  "too-large": { en: "This replay is too large to open.", ko: "너무 커서 열 수 없는 리플레이입니다." },
};

/** Why there is nothing to watch, from the reader's code or a replay's status. */
export function replayRefusalText(code: string): string {
  const words = REFUSALS[code];
  return words ? t(words) : refusalText(code);
}
