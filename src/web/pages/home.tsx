import type { JSX, TargetedSubmitEvent } from "preact";
import { useFetched } from "../kit/api.ts";
import { canStore } from "../kit/stored.ts";
import { t } from "../kit/text.ts";
import { TeammateInvitation } from "../party/invitations.tsx";
import { MakeParty, PartyPanel } from "../party/party-panel.tsx";
import { RunningMatches } from "../replay/offers.tsx";
import { gameNamed, games, type OpenRoom, servedGames } from "../session/catalogue.ts";
import { roomWithId } from "../session/destinations.ts";
import { go } from "../session/joining.ts";
import { joinParty } from "../session/party.ts";
import { GameCard } from "./game-card.tsx";
import { NameTag } from "./name-tag.tsx";

const REFRESH_MS = 5000;

const WORDS = {
  motto: { en: "Night is coming. Hold out together.", ko: "밤이 온다. 함께 버텨라." },
  forgetful: {
    en: "This browser blocks storage, so a reload makes you a new guest.",
    ko: "이 브라우저는 저장소를 차단하고 있어 새로고침하면 새 게스트가 됩니다.",
  },
  undrawn: {
    en: "This server also has games that this site cannot draw: {games}. They need a client of their own.",
    ko: "이 서버에는 이 사이트가 그릴 수 없는 게임도 있습니다: {games}. 전용 클라이언트가 필요합니다.",
  },
  code: { en: "Invite code", ko: "초대 코드" },
  join: { en: "Join", ko: "참가" },
  openRooms: { en: "Open rooms", ko: "열린 방" },
  none: { en: "None right now. Press Play to open one.", ko: "지금은 없습니다. 플레이를 눌러 방을 열어 보세요." },
  gathering: { en: "gathering", ko: "모집 중" },
  playing: { en: "playing", ko: "진행 중" },
};

export function Home(): JSX.Element {
  const undrawn = servedGames.value.map(({ name }) => name).filter((name) => !gameNamed(name));
  return (
    <main class="home">
      <div class="hero">
        <h1>Duskhold</h1>
        <p>{t(WORDS.motto)}</p>
        <div class="row you-and-yours">
          <NameTag />
          <MakeParty />
        </div>
        {!canStore && <small>{t(WORDS.forgetful)}</small>}
      </div>
      <TeammateInvitation />
      <PartyPanel />
      <div class="cards">
        {games.value.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </div>
      {undrawn.length > 0 && <p class="panel muted undrawn">{t(WORDS.undrawn, { games: undrawn.join(", ") })}</p>}
      <div class="panel room-finder">
        <OpenRooms />
        <CodeForm />
        <RunningMatches />
      </div>
    </main>
  );
}

function CodeForm(): JSX.Element {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("code"));
    // People paste the whole link as often as they type the code.
    const code = typed.split("/").at(-1)?.trim();
    if (code) void (typed.includes("#/party/") ? joinParty(code) : go(roomWithId(code)));
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        name="code"
        aria-label={t(WORDS.code)}
        placeholder={t(WORDS.code)}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button type="submit">{t(WORDS.join)}</button>
    </form>
  );
}

function OpenRooms(): JSX.Element {
  const { data } = useFetched<{ rooms: OpenRoom[] }>("/api/rooms", REFRESH_MS);
  const rooms = (data?.rooms ?? []).flatMap((room) => {
    const game = gameNamed(room.game);
    return game?.traits.allowsLateJoin ? [{ ...room, game }] : [];
  });
  return (
    <section class="row open-rooms" aria-label={t(WORDS.openRooms)}>
      <h2>{t(WORDS.openRooms)}</h2>
      {rooms.length === 0 && <p class="muted">{t(WORDS.none)}</p>}
      {rooms.map(({ roomId, game, mapId, phase, players, seats }) => (
        <button key={roomId} type="button" class="small" onClick={() => go({ ...roomWithId(roomId), game })}>
          <b style={{ color: game.card.accent }}>{t(game.card.title)}</b>
          {mapId} · {players}/{seats} · {t(phase === "lobby" ? WORDS.gathering : WORDS.playing)}
        </button>
      ))}
    </section>
  );
}
