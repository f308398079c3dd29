import { useEffect, useState } from "preact/hooks";
import { callApi, newSdk, refusalOf, UNREACHABLE } from "../../client/calls.ts";

const RETRY_MS = 2000;

/** The page is served by the server that it plays on. */
export const sdk = newSdk(location.origin);

/** Reads a route that is open to everyone. */
export function fetchPublic<Reply>(path: string): Promise<Reply> {
  return callApi(sdk, "get", path);
}

export interface Fetched<Reply> {
  data?: Reply;
  refusal?: string;
}

/** Reads a route, if there is one: again and again if `everyMs` is given, and until it answers if the server is out of reach. */
export function useFetched<Reply>(path: string | undefined, everyMs?: number, get = fetchPublic): Fetched<Reply> {
  const [fetched, setFetched] = useState<Fetched<Reply> & { path?: string }>({});
  useEffect(() => {
    if (!path) return;
    let timer: number | undefined;
    let isWanted = true;
    const read = async (): Promise<void> => {
      const answer: Fetched<Reply> = await get<Reply>(path).then(
        (data) => ({ data }),
        (error) => ({ refusal: refusalOf(error) }),
      );
      if (!isWanted) return;
      setFetched({ ...answer, path });
      const waitMs = everyMs ?? (answer.refusal === UNREACHABLE ? RETRY_MS : undefined);
      if (waitMs) timer = window.setTimeout(read, waitMs);
    };
    void read();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [path, everyMs]);
  return fetched.path === path ? fetched : {};
}
