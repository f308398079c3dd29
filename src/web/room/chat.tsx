import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameRoom } from "../kit/client.ts";
import { Icon } from "../kit/icon.tsx";
import { request, useRoomState } from "../kit/room.ts";
import { t } from "../kit/text.ts";
import { useSeconds } from "../kit/timing.ts";
import { IdTag } from "../safety/id-tag.tsx";
import { type ChatLine, type ChatRoom, chatLines, heard, partyLines } from "../session/chat-log.ts";
import { currentParty } from "../session/party.ts";

const PASSING_MS = 9000;
const PASSING_LINES = 4;

const WORDS = {
  message: { en: "Message", ko: "메시지" },
  party: { en: "Party", ko: "파티" },
  toParty: { en: "Write to the party only", ko: "파티에게만 보내기" },
  send: { en: "Send", ko: "보내기" },
};

interface ChatProps {
  room: GameRoom;
  isOpen: boolean;
  onClose(): void;
}

interface ComposerProps {
  room: ChatRoom;
  onSent?(): void;
  /** A field that can be closed has just been opened, so it takes the focus. */
  onClose?(): void;
  children?: ComponentChildren;
}

/** Open, it is the whole log and a field to write in. Shut, new lines pass by without catching the pointer. */
export function Chat({ room, isOpen, onClose }: ChatProps): JSX.Element {
  useSeconds();
  const spot = useChatSpot(useRoomState(room).phase === "playing");
  const [isToParty, setToParty] = useState(false);
  const party = currentParty();
  const ofParty = partyLines.value.map((line) => ({ ...line, key: -line.key, isOfParty: true }));
  const lines = heard([...chatLines.value, ...ofParty]).sort((a, b) => a.atMs - b.atMs);
  const shown = isOpen ? lines : lines.filter(({ atMs }) => Date.now() - atMs < PASSING_MS).slice(-PASSING_LINES);
  const onSent = (): unknown => room.state.phase === "playing" && onClose();
  return (
    <section class={spot ? "chat placed" : "chat"} style={spot}>
      <div class={isOpen ? "panel" : "passing"}>
        <ChatLines lines={shown} />
        {isOpen && (
          <Composer room={(isToParty && party) || room} onSent={onSent} onClose={onClose}>
            {party && (
              <button
                type="button"
                class="small icon"
                title={t(WORDS.toParty)}
                aria-pressed={isToParty}
                onPointerDown={(event) => event.preventDefault()}
                onClick={() => setToParty(!isToParty)}
              >
                <Icon name="people" />
              </button>
            )}
          </Composer>
        )}
      </div>
    </section>
  );
}

export function ChatLines({ lines }: { lines: (ChatLine & { isOfParty?: boolean })[] }): JSX.Element {
  return (
    <div class="lines">
      <div role="log">
        {lines.map(({ key, playerId, name, text, isOfParty }) => (
          <p key={key}>
            {isOfParty && <small class="channel">{t(WORDS.party)} </small>}
            <bdi class="name">{name}</bdi>
            <IdTag id={playerId} /> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
    </div>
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
export function Composer({ room, onSent, onClose, children }: ComposerProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => onClose && field.current?.focus(), []);

  const send = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    const text = input.value;
    input.value = "";
    if (!text.trim()) return onClose?.();
    if (!(await request(room, "chat", { text }))) input.value = text + input.value;
    else if (!input.value) onSent?.();
  };

  return (
    <form class="row" onSubmit={send}>
      {children}
      <input
        ref={field}
        aria-label={t(WORDS.message)}
        placeholder={t(WORDS.message)}
        autocomplete="off"
        enterkeyhint="send"
        onKeyDown={(event) => event.code === "Escape" && !event.isComposing && onClose?.()}
      />
      <button type="submit" class="small">
        {t(WORDS.send)}
      </button>
    </form>
  );
}
