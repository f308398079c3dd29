import { type Credentials, newGuest } from "./identity.ts";

export type KeyValueStorage = Pick<Storage, "getItem" | "setItem">;

/** Kept in `localStorage` by default. Where storage is missing, blocked or full, they last as long as the page. */
export function credentialsIn(storage: KeyValueStorage | undefined, key: string): { value: Credentials } {
  let unsaved: Credentials | undefined;
  const store = {
    get value(): Credentials {
      return unsaved ?? read() ?? keep(newGuest());
    },
    set value(next: Credentials) {
      keep(next);
    },
  };
  return store;

  function read(): Credentials | undefined {
    try {
      const saved = JSON.parse((storage ?? localStorage).getItem(key) ?? "");
      return typeof saved.deviceId === "string" ? saved : undefined;
    } catch {
      return undefined;
    }
  }

  function keep(credentials: Credentials): Credentials {
    try {
      (storage ?? localStorage).setItem(key, JSON.stringify(credentials));
      unsaved = undefined;
    } catch {
      unsaved = credentials;
    }
    return credentials;
  }
}
