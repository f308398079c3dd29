import type { ComponentChildren, JSX } from "preact";
import { type Text, t } from "../kit/text.ts";
import { hasLapsed, identity } from "../session/identity.ts";
import { route } from "../session/route.ts";
import { signInMethods } from "../session/sign-in-methods.ts";
import { Field, Form } from "./form.tsx";
import { ForgotPassword, ResetPassword } from "./password-reset.tsx";
import { Switches } from "./switches.tsx";

const WORDS = {
  title: { en: "Sign in to play", ko: "로그인하고 플레이하세요" },
  email: { en: "Email", ko: "이메일" },
  password: { en: "Password", ko: "비밀번호" },
  register: { en: "Create an account", ko: "계정 만들기" },
  keeps: {
    en: "Keeps your name, rating and characters, on any device.",
    ko: "이름과 레이팅, 캐릭터를 어느 기기에서나 이어서 씁니다.",
  },
  signIn: { en: "Sign in", ko: "로그인" },
  forgot: { en: "Forgot your password?", ko: "비밀번호를 잊으셨나요?" },
  noMail: {
    en: "Forgot your password? The server's operator can reset it.",
    ko: "비밀번호를 잊었다면 서버 운영자가 재설정해 줄 수 있습니다.",
  },
};

/** All that a visitor sees of a server that takes no guests. The address stays, so an invite is followed afterwards. */
export function SignInGate(): JSX.Element {
  const { page, subject } = route.value;
  return (
    <div class="site">
      <header class="row spread">
        <span />
        <Switches />
      </header>
      {page === "forgot" ? (
        <ForgotPassword />
      ) : page === "reset" ? (
        <ResetPassword key={subject} subject={subject} />
      ) : (
        <main class="panel stack sheet">
          <h1>{t(WORDS.title)}</h1>
          <SignInForms />
        </main>
      )}
    </div>
  );
}

export function SignInForms(): JSX.Element {
  return (
    <div class={hasLapsed.value ? "columns last-first" : "columns"}>
      <EmailForm action={WORDS.register} holds="new-password" send={(...typed) => identity.register(...typed)}>
        {t(WORDS.keeps)}
      </EmailForm>
      <EmailForm action={WORDS.signIn} holds="current-password" send={(...typed) => identity.signIn(...typed)}>
        {signInMethods.value.passwordReset ? <a href="#/forgot">{t(WORDS.forgot)}</a> : t(WORDS.noMail)}
      </EmailForm>
    </div>
  );
}

interface EmailFormProps {
  action: Text;
  holds: "new-password" | "current-password";
  send(email: string, password: string): Promise<void>;
  /** A note under the heading. */
  children: ComponentChildren;
}

function EmailForm({ action, holds, send, children }: EmailFormProps): JSX.Element {
  return (
    <Form action={action} onSubmit={(field) => send(field("email"), field("password"))}>
      <h2>{t(action)}</h2>
      <p class="muted">{children}</p>
      <Field label={WORDS.email} name="email" holds="email" />
      <Field label={WORDS.password} name="password" holds={holds} />
    </Form>
  );
}
