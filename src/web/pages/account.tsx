import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { attempt } from "../kit/refusals.ts";
import { t } from "../kit/text.ts";
import { toast } from "../kit/toast.ts";
import { BlockedPlayers } from "../safety/blocks.tsx";
import { hasAccount, hasLapsed, identity, isTabApart, me, rejoinOtherTabs } from "../session/identity.ts";
import { Field, Form } from "./form.tsx";
import { NameTag } from "./name-tag.tsx";
import { SignInForms } from "./sign-in.tsx";

const WORDS = {
  title: { en: "Account", ko: "계정" },
  password: { en: "Password", ko: "비밀번호" },
  current: { en: "Current password", ko: "현재 비밀번호" },
  fresh: { en: "New password", ko: "새 비밀번호" },
  lapsed: {
    en: "You were signed out: the password changed, or a week passed without a visit. Sign in again; until then you are a guest.",
    ko: "비밀번호가 바뀌었거나 일주일 동안 접속하지 않아 로그아웃되었습니다. 다시 로그인하기 전까지는 게스트로 플레이합니다.",
  },
  apart: {
    en: "This tab has a player of its own, and forgets them when it closes.",
    ko: "이 탭은 별도의 플레이어를 쓰고 있으며, 탭을 닫으면 잊어버립니다.",
  },
  rejoin: { en: "Switch back", ko: "원래대로" },
  signedInAs: { en: "Signed in as {email}", ko: "{email} 계정으로 로그인했습니다" },
  signOut: { en: "Sign out", ko: "로그아웃" },
  change: { en: "Change password", ko: "비밀번호 바꾸기" },
  changed: {
    en: "Password changed. Other devices are signed out.",
    ko: "비밀번호를 바꿨습니다. 다른 기기는 로그아웃됩니다.",
  },
  remove: { en: "Delete my record", ko: "내 기록 삭제" },
  warning: {
    en: "Your name, rating and characters are erased for good. Your opponents keep their own histories.",
    ko: "이름과 레이팅, 캐릭터가 영구히 지워집니다. 상대방의 경기 기록은 남습니다.",
  },
  confirm: { en: "Delete for good", ko: "영구 삭제" },
  gone: { en: "Deleted.", ko: "삭제했습니다." },
  removed: { en: "Deleted. You are now a new guest.", ko: "삭제했습니다. 이제 새 게스트입니다." },
};

export function Account(): JSX.Element {
  return (
    <main class="panel stack sheet">
      <h1>{t(WORDS.title)}</h1>
      {hasLapsed.value && (
        <p class="bad" role="alert">
          {t(WORDS.lapsed)}
        </p>
      )}
      <NameTag />
      {isTabApart.value && <TabApart />}
      {hasAccount.value ? <Registered key={me.value.id} /> : <SignInForms />}
      <BlockedPlayers />
      <Deletion key={me.value.id} />
    </main>
  );
}

function TabApart(): JSX.Element {
  return (
    <div class="row spread">
      <p class="muted">{t(WORDS.apart)}</p>
      <button type="button" class="small" onClick={() => attempt(rejoinOtherTabs())}>
        {t(WORDS.rejoin)}
      </button>
    </div>
  );
}

function Registered(): JSX.Element {
  const [email, setEmail] = useState<string>();
  useEffect(() => {
    void attempt(identity.api<{ email: string }>("get", "/api/me").then((reply) => setEmail(reply.email)));
  }, []);
  const change = async (field: (name: string) => string): Promise<void> => {
    await identity.changePassword(field("current"), field("fresh"));
    toast(t(WORDS.changed));
  };
  return (
    <>
      <div class="row spread">
        <p>{email && t(WORDS.signedInAs, { email })}</p>
        <button type="button" onClick={() => attempt(identity.signOut())}>
          {t(WORDS.signOut)}
        </button>
      </div>
      <Form action={WORDS.change} onSubmit={change}>
        <div class="columns">
          <Field label={WORDS.current} name="current" holds="current-password" />
          <Field label={WORDS.fresh} name="fresh" holds="new-password" />
        </div>
      </Form>
    </>
  );
}

function Deletion(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const remove = async (field: (name: string) => string): Promise<void> => {
    await identity.deletePlayer(hasAccount.value ? field("password") : undefined);
    setAsking(false);
    toast(t(me.value.id ? WORDS.removed : WORDS.gone));
  };
  return (
    <footer>
      <button type="button" class="quiet small bad" onClick={() => setAsking(true)}>
        {t(WORDS.remove)}
      </button>
      {isAsking && (
        <Dialog title={t(WORDS.remove)} onClose={() => setAsking(false)}>
          <Form action={WORDS.confirm} isDangerous onSubmit={remove}>
            <p>{t(WORDS.warning)}</p>
            {hasAccount.value && <Field label={WORDS.password} name="password" holds="current-password" />}
          </Form>
        </Dialog>
      )}
    </footer>
  );
}
