import type { JSX } from "preact";
import { Confirm } from "../kit/confirm.tsx";
import { t } from "../kit/text.ts";
import { roomWithId } from "../session/destinations.ts";
import { me } from "../session/identity.ts";
import { go, leave } from "../session/joining.ts";
import { askToLeave, isAskingToLeave, leavingCost } from "../session/leaving.ts";
import { invitation, session } from "../session/session.ts";

const WORDS = {
  cancel: { en: "Cancel", ko: "취소" },
  leave: { en: "Leave", ko: "나가기" },
  invited: {
    en: "You are invited to a room. Join it as {name}?",
    ko: "초대받은 방이 있습니다. {name}(으)로 참가할까요?",
  },
  join: { en: "Join", ko: "참가" },
};

/** It appears under the pointer after a click on Play, so the rest of a double click does not count. */
export function Cancel(): JSX.Element {
  return (
    <button type="button" onClick={({ detail: clicks }) => clicks < 2 && askToLeave()}>
      {t(WORDS.cancel)}
    </button>
  );
}

export function Leave(): JSX.Element {
  return (
    <button type="button" class="danger" onClick={askToLeave}>
      {t(WORDS.leave)}
    </button>
  );
}

export function LeavingQuestion(): JSX.Element | null {
  const cost = isAskingToLeave.value && leavingCost();
  const close = (): void => {
    isAskingToLeave.value = false;
  };
  return cost ? <Confirm question={cost} action={t(WORDS.leave)} onConfirm={leave} onClose={close} /> : null;
}

export function Invitation(): JSX.Element | null {
  const code = invitation.value;
  if (!code || session.value.at === "start" || session.value.at === "joining") return null;
  const question = [t(WORDS.invited, { name: me.value.name }), leavingCost()].join(" ").trim();
  const close = (): void => {
    invitation.value = undefined;
  };
  return <Confirm question={question} action={t(WORDS.join)} onConfirm={() => go(roomWithId(code))} onClose={close} />;
}
