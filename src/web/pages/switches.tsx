import type { JSX } from "preact";
import { Icon } from "../kit/icon.tsx";
import { muted } from "../kit/sound.ts";
import { language, t } from "../kit/text.ts";

const WORDS = {
  // Each is written in the language that it switches to.
  otherLanguage: { en: "한국어", ko: "English" },
  mute: { en: "Turn sound off (M)", ko: "소리 끄기 (M)" },
  unmute: { en: "Turn sound on (M)", ko: "소리 켜기 (M)" },
};

export function Switches(): JSX.Element {
  const other = language.value === "en" ? "ko" : "en";
  const soundLabel = t(muted.value ? WORDS.unmute : WORDS.mute);
  const switchLanguage = (): void => {
    language.value = other;
  };
  const switchSound = (): void => {
    muted.value = !muted.value;
  };
  return (
    <div class="row switches">
      <button type="button" class="quiet small" lang={other} onClick={switchLanguage}>
        {t(WORDS.otherLanguage)}
      </button>
      <button type="button" class="quiet icon" aria-label={soundLabel} title={soundLabel} onClick={switchSound}>
        <Icon name={muted.value ? "silence" : "sound"} />
      </button>
    </div>
  );
}
