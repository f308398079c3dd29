import type { JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameRoom } from "../kit/client.ts";
import { request } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import { useSeconds } from "../kit/timing.ts";
import { chatLines, mutedIds } from "../session/chat-log.ts";

const PASSING_MS = 9000;
const PASSING_LINES = 4;

const WORDS = {
  message: { en: "Message", ko: "메시지" },
  send: { en: "Send", ko: "보내기" },
};

interface ChatProps {
  room: GameRoom;
  isOpen: boolean;
  onClose(): void;
}

/** Open, it is the whole log and a field to write in. Shut, new lines pass by without catching the pointer. */
export function Chat({ room, isOpen, onClose }: ChatProps): JSX.Element {
  useSeconds();
  const heard = chatLines.value.filter(({ playerId }) => !mutedIds.value.includes(playerId));
  const shown = isOpen
    ? heard
    : heard.filter(({ atMs }) => performance.now() - atMs < PASSING_MS).slice(-PASSING_LINES);
  return (
    <section class={isOpen ? "chat panel" : "chat"}>
      <div class="lines">
        <div role="log">
          {shown.map(({ key, name, text }) => (
            <p key={key}>
              <bdi class="name">{name}</bdi> <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      </div>
      {isOpen && <Composer room={room} onClose={onClose} />}
    </section>
  );
}

/**
 * The line is sent on `submit`, never on `keydown`: the Enter that ends a Korean syllable is also a key press,
 * and the browser submits only once the syllable is in the field. For the same reason nothing sets its value on a render.
 */
function Composer({ room, onClose }: Omit<ChatProps, "isOpen">): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);

  const send = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const text = input.value;
    input.value = "";
    if (!text.trim()) return onClose();
    if (!(await request(room, "chat", { text }))) input.value = text + input.value;
    else if (room.state.phase === "playing" && !input.value) onClose();
  };

  return (
    <form class="row" onSubmit={send}>
      <input
        ref={field}
        aria-label={t(WORDS.message)}
        autocomplete="off"
        enterkeyhint="send"
        onKeyDown={(event) => event.code === "Escape" && !event.isComposing && onClose()}
      />
      <button type="submit" class="small">
        {t(WORDS.send)}
      </button>
    </form>
  );
}
