import { computed, signal } from "@preact/signals";
import { refusalOf } from "../../client/calls.ts";
import type { SignInMethods } from "../../protocol/sign-in-methods.ts";
import { fetchPublic } from "../kit/api.ts";
import { hasAccount, identity } from "./identity.ts";

export const signInMethods = signal<SignInMethods>({ guests: true, providers: [], passwordReset: false });
export const mustSignIn = computed(() => !signInMethods.value.guests && !hasAccount.value);

/** Gets a fresh token. Where guests are off, that waits for the visitor to sign in. */
export async function awaitPlayer(): Promise<void> {
  [signInMethods.value] = await Promise.all([
    fetchPublic<SignInMethods>("/auth/methods"),
    identity.renew().catch((error) => refusalOf(error) === "guests-off" || Promise.reject(error)),
  ]);
  await new Promise<void>((resolve) => mustSignIn.subscribe((isSo) => isSo || resolve()));
}
