import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../kit/text.ts";
import { toast } from "../kit/toast.ts";
import { identity } from "../session/identity.ts";
import { replaceRoute } from "../session/route.ts";
import { Field, Form } from "./form.tsx";

const WORDS = {
  forgot: { en: "Forgot your password?", ko: "비밀번호를 잊으셨나요?" },
  email: { en: "Email", ko: "이메일" },
  send: { en: "Mail me a link", ko: "링크 받기" },
  sent: {
    en: "If {email} has an account, a link is on its way. It works once, for an hour.",
    ko: "{email} 계정이 있다면 링크를 보냈습니다. 링크는 한 시간 동안 한 번만 쓸 수 있습니다.",
  },
  back: { en: "Back to signing in", ko: "로그인으로 돌아가기" },
  choose: { en: "Choose a new password", ko: "새 비밀번호 정하기" },
  fresh: { en: "New password", ko: "새 비밀번호" },
  save: { en: "Save and sign in", ko: "저장하고 로그인" },
  saved: {
    en: "Password changed. Other devices are signed out.",
    ko: "비밀번호를 바꿨습니다. 다른 기기는 로그아웃됩니다.",
  },
  again: { en: "Ask for a new link", ko: "새 링크 받기" },
};

export function ForgotPassword(): JSX.Element {
  const [sentTo, setSentTo] = useState<string>();
  const send = async (field: (name: string) => string): Promise<void> => {
    await identity.requestPasswordReset(field("email"));
    setSentTo(field("email"));
  };
  return (
    <main class="panel stack sheet">
      <h1>{t(WORDS.forgot)}</h1>
      {sentTo ? (
        <p role="status">{t(WORDS.sent, { email: sentTo })}</p>
      ) : (
        <Form action={WORDS.send} onSubmit={send}>
          <Field label={WORDS.email} name="email" holds="email" />
        </Form>
      )}
      <a href="#/account">{t(WORDS.back)}</a>
    </main>
  );
}

/** Where the mailed link leads. */
export function ResetPassword({ subject: token }: { subject: string }): JSX.Element {
  const save = async (field: (name: string) => string): Promise<void> => {
    await identity.resetPassword(token, field("fresh"));
    replaceRoute("#/");
    toast(t(WORDS.saved));
  };
  return (
    <main class="panel stack sheet">
      <h1>{t(WORDS.choose)}</h1>
      <Form action={WORDS.save} onSubmit={save}>
        <Field label={WORDS.fresh} name="fresh" holds="new-password" />
      </Form>
      <a href="#/forgot">{t(WORDS.again)}</a>
    </main>
  );
}
