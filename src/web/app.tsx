import type { JSX } from "preact";
import { Landscape } from "./cards/landscape.tsx";
import { toasts } from "./kit/toast.ts";
import { SignInGate } from "./pages/sign-in.tsx";
import { Site } from "./pages/site.tsx";
import { PartyQuestion } from "./party/invitations.tsx";
import { Elsewhere, Joining, Queue, Starting } from "./room/interludes.tsx";
import { Invitation } from "./room/leaving.tsx";
import { Notices } from "./room/notices.tsx";
import { RoomPage } from "./room/room-page.tsx";
import { Unseated } from "./room/unseated.tsx";
import { Announcements } from "./safety/announcements.tsx";
import { session } from "./session/session.ts";
import { mustSignIn } from "./session/sign-in-methods.ts";

export function App(): JSX.Element {
  const now = session.value;
  return (
    <>
      {now.at === "room" ? (
        <RoomPage key={now.props.room.state.matchId} {...now.props} hasMoved={now.hasMoved} />
      ) : (
        <Outside />
      )}
      <Invitation />
      <PartyQuestion />
      <div class="notices" role="status">
        <Notices />
        <Announcements isInRoom={now.at !== "site"} />
        {toasts.value.map(({ text, mood }) => (
          <p key={text} class={`toast ${mood}`}>
            {text}
          </p>
        ))}
      </div>
    </>
  );
}

function Outside(): JSX.Element {
  const now = session.value;
  return (
    <>
      <Landscape />
      {now.at === "start" && (mustSignIn.value ? <SignInGate /> : <Starting />)}
      {now.at === "site" && (mustSignIn.value ? <SignInGate /> : <Site />)}
      {now.at === "elsewhere" && <Elsewhere next={now.next} />}
      {now.at === "joining" && <Joining />}
      {now.at === "queue" && <Queue room={now.room} />}
      {now.at === "unseated" && <Unseated {...now} />}
    </>
  );
}
