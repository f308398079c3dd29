import { signal } from "@preact/signals";
import { type JSX, render } from "preact";
import "../styles/base.css";
import "../styles/widgets.css";
import "./console.css";
import { AuditLog } from "./audit.tsx";
import { MatchesPage, MatchPage } from "./matches.tsx";
import { OverviewPage } from "./overview.tsx";
import { PlayerPage } from "./player.tsx";
import { PlayersPage } from "./players.tsx";
import { ReportsPage } from "./reports.tsx";

const TABS = { overview: "Overview", players: "Players", matches: "Matches", reports: "Reports", audit: "Audit log" };

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

function Console(): JSX.Element {
  const [, tab = "overview", id] = /^#\/(\w+)(?:\/([\w-]+))?/.exec(hash.value) ?? [];
  return (
    <>
      <nav class="row top">
        <h1>Duskhold</h1>
        {Object.entries(TABS).map(([name, label]) => (
          <a key={name} href={`#/${name}`} aria-current={name === tab && "page"}>
            {label}
          </a>
        ))}
        <a href="/monitor/">Monitor</a>
      </nav>
      <main class="stack" key={`${tab}/${id}`}>
        <Page tab={tab} id={id} />
      </main>
    </>
  );
}

function Page({ tab, id }: { tab: string; id?: string }): JSX.Element {
  if (tab === "players") return id ? <PlayerPage id={id} /> : <PlayersPage />;
  if (tab === "matches") return id ? <MatchPage id={id} /> : <MatchesPage />;
  if (tab === "reports") return <ReportsPage />;
  return tab === "audit" ? <AuditLog /> : <OverviewPage />;
}

render(<Console />, document.getElementById("console") as HTMLElement);
