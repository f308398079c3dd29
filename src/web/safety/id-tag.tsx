import type { JSX } from "preact";
import { tagOf } from "../../protocol/names.ts";
import "./safety.css";

/** Tells two players of one name apart. A style sheet draws it, so that it is no part of a name that is copied. */
export function IdTag({ id, bot }: { id: string; bot?: boolean }): JSX.Element | null {
  return bot ? null : <span class="id-tag" data-tag={tagOf(id)} />;
}
