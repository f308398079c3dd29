import type { JSX } from "preact";
import type { Party } from "../../client/party-keeper.ts";
import type { PartyMember } from "../../protocol/party-state.ts";
import { ConfirmButton } from "../kit/confirm.tsx";
import { requestOnce, useRoomState } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import { ChatLines, Composer } from "../room/chat.tsx";
import { InviteLink } from "../room/invite.tsx";
import { MEMBER_WORDS, MuteButton } from "../room/player-list.tsx";
import { IdTag } from "../safety/id-tag.tsx";
import { heard, partyLines } from "../session/chat-log.ts";
import { me } from "../session/identity.ts";
import { joinAsAnotherGuest, joinParty, leaveParty, makeParty, partyPlace } from "../session/party.ts";
import { partyLink } from "../session/route.ts";
import { Outings } from "./outings.tsx";
import { Teammates } from "./teammates.tsx";

const WORDS = {
  make: { en: "Make a party", ko: "파티 만들기" },
  party: { en: "Party", ko: "파티" },
  leave: { en: "Leave party", ko: "파티 나가기" },
  reallyLeave: {
    en: "You will need the invite link to come back.",
    ko: "다시 들어오려면 초대 링크가 필요합니다.",
  },
  reconnecting: { en: "Getting back to the party…", ko: "파티에 다시 연결하는 중…" },
  quiet: { en: "Only your party reads this.", ko: "파티원만 볼 수 있습니다." },
  elsewhere: {
    en: "{name} is in a party in another tab or on another device.",
    ko: "{name} 님이 다른 탭이나 기기에서 파티에 참가 중입니다.",
  },
  here: { en: "Continue here", ko: "여기서 계속하기" },
  anotherGuest: { en: "Join as another guest", ko: "다른 게스트로 참가" },
  forGood: { en: "{name} will not be able to come back.", ko: "{name} 님은 이 파티에 다시 들어올 수 없게 됩니다." },
};

export function MakeParty(): JSX.Element | null {
  const { at } = partyPlace.value;
  if (at === "here" || at === "elsewhere") return null;
  return (
    <button type="button" class="make-party" disabled={at === "joining"} onClick={makeParty}>
      {t(WORDS.make)}
    </button>
  );
}

export function PartyPanel(): JSX.Element | null {
  const now = partyPlace.value;
  if (now.at === "here") return <Members key={now.party.roomId} {...now} />;
  if (now.at !== "elsewhere") return null;
  return (
    <section class="panel row party-note" aria-label={t(WORDS.party)}>
      <p>{t(WORDS.elsewhere, { name: me.value.name })}</p>
      <button type="button" class="primary" onClick={() => joinParty(now.code)}>
        {t(WORDS.here)}
      </button>
      <button type="button" onClick={() => joinAsAnotherGuest(now.code)}>
        {t(WORDS.anotherGuest)}
      </button>
    </section>
  );
}

function Members({ party, isDropped }: { party: Party; isDropped: boolean }): JSX.Element {
  const { players } = useRoomState(party);
  const lines = heard(partyLines.value);
  return (
    <section class="panel party" aria-label={t(WORDS.party)} data-party-id={party.roomId}>
      <div class="stack">
        <header class="row spread">
          <h2>{t(WORDS.party)}</h2>
          <ConfirmButton
            class="quiet small"
            question={players.size > 1 ? t(WORDS.reallyLeave) : undefined}
            action={t(WORDS.leave)}
            onConfirm={leaveParty}
          >
            {t(WORDS.leave)}
          </ConfirmButton>
        </header>
        <ul class="players">
          {Array.from(players.values(), (member) => (
            <Member key={member.id} party={party} member={member} />
          ))}
        </ul>
        <Teammates party={party} />
      </div>
      <div class="stack">
        {isDropped ? (
          <p class="row" role="status">
            <i class="spinner" />
            {t(WORDS.reconnecting)}
          </p>
        ) : (
          <Outings party={party} />
        )}
        <InviteLink link={partyLink(party.roomId)} />
      </div>
      <div class="stack party-chat">
        {lines.length === 0 && <small class="muted">{t(WORDS.quiet)}</small>}
        <ChatLines lines={lines} />
        <Composer room={party} />
      </div>
    </section>
  );
}

function Member({ party, member }: { party: Party; member: PartyMember }): JSX.Element {
  const { hostId } = useRoomState(party);
  const { id, name, connected } = member;
  const isMe = id === me.value.id;
  const tags = [isMe && MEMBER_WORDS.you, id === hostId && MEMBER_WORDS.host, !connected && MEMBER_WORDS.away];
  return (
    <li class="row">
      <bdi class="name">{name}</bdi>
      <IdTag id={id} />
      <span class="tags">{tags.map((tag) => tag && <small key={tag.en}>{t(tag)}</small>)}</span>
      {!isMe && <MuteButton room={party} playerId={id} />}
      {!isMe && hostId === me.value.id && (
        <ConfirmButton
          class="quiet small"
          question={t(WORDS.forGood, { name })}
          action={t(MEMBER_WORDS.remove)}
          onConfirm={() => requestOnce(party, "kick", { playerId: id })}
        >
          {t(MEMBER_WORDS.remove)}
        </ConfirmButton>
      )}
    </li>
  );
}
