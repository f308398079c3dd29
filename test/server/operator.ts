import { call } from "../support/players.ts";

export const asAdmin = (password: string) => ({ authorization: `Basic ${btoa(`admin:${password}`)}` });

/** Every sample of `/metrics`, by its name and labels. */
export async function metricsOf(url: string, password: string): Promise<Record<string, number>> {
  const { body } = await call(url, "/metrics", { headers: asAdmin(password) });
  const samples = [...(body as string).matchAll(/^([^#\s]+) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}
