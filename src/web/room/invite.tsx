import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GameRoom } from "../kit/client.ts";
import { type Text, t } from "../kit/text.ts";
import { toast } from "../kit/toast.ts";
import { inviteLink } from "../session/route.ts";

const WORDS = {
  code: { en: "Invite code", ko: "초대 코드" },
  link: { en: "Invite link", ko: "초대 링크" },
  copy: { en: "Copy link", ko: "링크 복사" },
  copied: { en: "The link is copied.", ko: "링크를 복사했습니다." },
  selected: { en: "The link is selected. Copy it from there.", ko: "링크를 선택했습니다. 직접 복사하세요." },
};

/** Any unrated room has a link; a private one also has a code that can be read aloud. */
export function Invite({ room }: { room: GameRoom }): JSX.Element | null {
  if (room.state.rated) return null;
  return <InviteLink link={inviteLink(room.roomId)} code={room.state.inviteOnly ? room.roomId : undefined} />;
}

export function InviteLink({
  link,
  code,
  label = WORDS.link,
}: {
  link: string;
  code?: string;
  label?: Text;
}): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      toast(t(WORDS.copied));
    } catch {
      // A page served over plain HTTP has no clipboard.
      field.current?.select();
      toast(t(WORDS.selected));
    }
  };
  return (
    <div class="row invite">
      {code && (
        <p>
          <small class="muted">{t(WORDS.code)}</small>
          <code>{code}</code>
        </p>
      )}
      <input ref={field} readOnly aria-label={t(label)} value={link} />
      <button type="button" class="small" onClick={copy}>
        {t(WORDS.copy)}
      </button>
    </div>
  );
}
