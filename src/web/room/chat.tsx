import type { JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameRoom } from "../kit/client.ts";
import { request, useRoomState } from "../kit/room.ts";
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
  const spot = useChatSpot(useRoomState(room).phase === "playing");
  const heard = chatLines.value.filter(({ playerId }) => !mutedIds.value.includes(playerId));
  const shown = isOpen ? heard : heard.filter(({ atMs }) => Date.now() - atMs < PASSING_MS).slice(-PASSING_LINES);
  return (
    <section class={spot ? "chat placed" : "chat"} style={spot}>
      <div class={isOpen ? "panel" : "passing"}>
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
      </div>
    </section>
  );
}

/** The place, as a style, of the box that the game's screen keeps free for the chat, if it has one. */
function useChatSpot(isPlaying: boolean): string | undefined {
  const [style, setStyle] = useState<string>();
  // The game may draw the box late or move it, so it is measured after every render.
  useLayoutEffect(() => {
    const measure = (): void => {
      const box = isPlaying ? document.querySelector(".chat-spot")?.getBoundingClientRect() : undefined;
      setStyle(box && `left: ${box.left}px; top: ${box.top}px; width: ${box.width}px; height: ${box.height}px`);
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  return style;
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
