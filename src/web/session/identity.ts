import { computed } from "@preact/signals";
import { type Credentials, Identity, newGuest, type User } from "../../client/identity.ts";
import { sdk } from "../kit/api.ts";
import { stored, storedInTab } from "../kit/stored.ts";

const NOBODY: User = { id: "", name: "" };

const ofBrowser = stored<Credentials>("identity", newGuest());
/** Set in a tab that chose to play as another guest. */
const ofTab = storedInTab<Credentials | null>("identity", null);

const credentials = {
  get value(): Credentials {
    return ofTab.value ?? ofBrowser.value;
  },
  set value(next: Credentials) {
    (ofTab.peek() ? ofTab : ofBrowser).value = next;
  },
};

export const identity = new Identity(sdk, credentials);
export const me = computed(() => credentials.value.user ?? NOBODY);
export const hasAccount = computed(() => credentials.value.accountToken !== undefined);
export const hasLapsed = computed(() => credentials.value.hasLapsed === true);
export const isTabApart = computed(() => ofTab.value !== null);

export function fetchOwn<Reply>(path: string): Promise<Reply> {
  return identity.api("get", path);
}

export async function becomeAnotherGuest(): Promise<void> {
  ofTab.value = newGuest();
  await identity.renew();
}

export async function rejoinOtherTabs(): Promise<void> {
  ofTab.value = null;
  await identity.renew();
}
