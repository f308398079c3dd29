import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { t } from "../kit/text.ts";
import { IdTag } from "../safety/id-tag.tsx";
import { identity, me } from "../session/identity.ts";
import { Field, Form } from "./form.tsx";

const WORDS = {
  playingAs: { en: "Playing as", ko: "내 이름" },
  change: { en: "Change name", ko: "이름 바꾸기" },
  name: { en: "Name", ko: "이름" },
  save: { en: "Save", ko: "저장" },
};

/** The player's name, which a click lets them change. */
export function NameTag(): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const close = (): void => setEditing(false);
  return (
    <div class="row name-tag">
      <span>{t(WORDS.playingAs)}</span>
      <button type="button" title={t(WORDS.change)} onClick={() => setEditing(true)}>
        <bdi class="name">{me.value.name}</bdi>
        <Icon name="pencil" />
      </button>
      <IdTag id={me.value.id} />
      {isEditing && (
        <Dialog title={t(WORDS.change)} onClose={close}>
          <Form action={WORDS.save} onSubmit={(field) => identity.rename(field("name")).then(close)}>
            <Field label={WORDS.name} name="name" holds="nickname" initial={me.value.name} />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
