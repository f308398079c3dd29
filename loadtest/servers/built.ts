/** A module from `dist`. Running the source through tsx would measure its helpers for function names too. */
export function built<Module>(path: string): Promise<Module> {
  return import(new URL(`../../dist/${path}.js`, import.meta.url).href);
}
