import { type Signal, signal } from "@preact/signals";
import { api, sdk } from "../kit/api.ts";
import { refusalOf, refusalText } from "../kit/refusals.ts";
import { stored, storedInTab } from "../kit/stored.ts";
import { toast } from "../kit/toast.ts";

export interface User {
  id: string;
  name: string;
}

interface SignedIn {
  user: User;
  token: string;
}

/** A guest signs in afresh by device id on each visit; only an account has to keep its token. */
interface Credentials {
  deviceId: string;
  accountToken?: string;
}

const ofBrowser = stored<Credentials>("identity", newGuest());
/** Set in a tab that chose to play as another guest. */
const ofTab = storedInTab<Credentials | null>("identity", null);

export const me = signal<User>({ id: "", name: "" });

/** `randomUUID` is missing on a page that is served over plain HTTP to another machine. */
function newGuest(): Credentials {
  return { deviceId: crypto.getRandomValues(new Uint32Array(6)).join("-") };
}

function credentials(): Signal<Credentials> {
  return ofTab.value ? (ofTab as Signal<Credentials>) : ofBrowser;
}

export function hasAccount(): boolean {
  return credentials().value.accountToken !== undefined;
}

function keepToken(accountToken: string | undefined): void {
  credentials().value = { ...credentials().value, accountToken };
}

export async function signIn(): Promise<void> {
  const { deviceId, accountToken } = credentials().value;
  sdk.auth.token = accountToken ?? "";
  try {
    me.value = (
      await (accountToken ? sdk.auth.getUserData<User>() : sdk.auth.signInAnonymously<User>({ deviceId }))
    ).user;
  } catch (error) {
    if (!accountToken || refusalOf(error) !== "not-signed-in") throw error;
    toast(refusalText("not-signed-in"));
    await signOut();
  }
}

/** Runs a call, and once more after a new sign-in if the token has run out. */
export async function signedIn<Reply>(call: () => Promise<Reply>): Promise<Reply> {
  try {
    return await call();
  } catch (error) {
    if (hasAccount() || refusalOf(error) !== "not-signed-in") throw error;
    await signIn();
    return call();
  }
}

/** Back to this device's guest. */
export async function signOut(): Promise<void> {
  keepToken(undefined);
  await sdk.auth.signOut();
  await signIn();
}

export async function becomeAnotherGuest(): Promise<void> {
  ofTab.value = newGuest();
  await signIn();
}

export async function rename(name: string): Promise<void> {
  me.value = await signedIn(() => api<User>("patch", "/api/me", { name }));
}

function adoptAccount({ user, token }: SignedIn): void {
  sdk.auth.token = token;
  keepToken(token);
  me.value = user;
}

export async function register(email: string, password: string): Promise<void> {
  adoptAccount(await signedIn(() => sdk.auth.registerWithEmailAndPassword<User>(email, password)));
}

export async function signInToAccount(email: string, password: string): Promise<void> {
  adoptAccount(await sdk.auth.signInWithEmailAndPassword<User>(email, password));
}

export async function changePassword(currentPassword: string, newPassword: string): Promise<void> {
  adoptAccount(await api<SignedIn>("post", "/api/me/password", { currentPassword, newPassword }));
}

export async function deletePlayer(password?: string): Promise<void> {
  await signedIn(() => api("delete", "/api/me", { password }));
  await signOut();
}
