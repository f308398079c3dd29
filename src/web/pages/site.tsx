import type { ComponentType, JSX } from "preact";
import { t } from "../kit/text.ts";
import { LazyWatchPage } from "../replay/lazy-page.tsx";
import { WatchInstead } from "../replay/offers.tsx";
import { me } from "../session/identity.ts";
import { route } from "../session/route.ts";
import { Account } from "./account.tsx";
import { Home } from "./home.tsx";
import { Leaderboards } from "./leaderboards.tsx";
import { MatchPage } from "./match-page.tsx";
import { ForgotPassword, ResetPassword } from "./password-reset.tsx";
import { Profile } from "./profile.tsx";
import { Switches } from "./switches.tsx";

const PAGES = new Map<string, ComponentType<{ subject: string }>>([
  ["leaderboards", Leaderboards],
  ["players", Profile],
  ["matches", MatchPage],
  ["account", Account],
  ["forgot", ForgotPassword],
  ["reset", ResetPassword],
]);

const WORDS = {
  play: { en: "Games", ko: "게임" },
  leaderboards: { en: "Leaders", ko: "순위표" },
  profile: { en: "Profile", ko: "내 기록" },
  account: { en: "Account", ko: "계정" },
};

/** Everything outside a room. */
export function Site(): JSX.Element {
  const { page, subject } = route.value;
  if (page === "watch") return <LazyWatchPage matchId={subject} />;
  const Page = PAGES.get(page) ?? Home;
  const links = [
    { href: "#/", text: WORDS.play, isCurrent: Page === Home },
    { href: "#/leaderboards", text: WORDS.leaderboards, isCurrent: Page === Leaderboards },
    { href: `#/players/${me.value.id}`, text: WORDS.profile, isCurrent: Page === Profile && subject === me.value.id },
    { href: "#/account", text: WORDS.account, isCurrent: Page === Account },
  ];
  return (
    <div class="site">
      <header class="row spread">
        <nav class="row">
          {links.map(({ href, text, isCurrent }) => (
            <a key={href} href={href} aria-current={isCurrent && "page"}>
              {t(text)}
            </a>
          ))}
        </nav>
        <Switches />
      </header>
      <Page key={subject} subject={subject} />
      <WatchInstead />
    </div>
  );
}
