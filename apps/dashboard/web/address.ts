import { useSearch } from 'wouter-preact';
import { navigate } from 'wouter-preact/use-browser-location';

type Params = Record<string, string | undefined>;

function addressOf(path: string, params: Params): string {
  const given = Object.entries(params).filter((pair): pair is [string, string] => !!pair[1]);
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

const currentParams = (): Params => Object.fromEntries(new URLSearchParams(location.search));

/** The address of another view, on the same project. */
export const hrefOf = (path: string, params: Params = {}): string =>
  addressOf(path, { folder: currentParams().folder, ...params });

export const sessionHref = (id: string): string => hrefOf(`/sessions/${encodeURIComponent(id)}`);

/** Changes this view's address, without adding to the history. */
export const setParams = (params: Params): void =>
  navigate(addressOf(location.pathname, { ...currentParams(), ...params }), { replace: true });

/** State that lives in the address, so that every view can be reloaded and bookmarked. */
export function useParam(name: string): [string | undefined, (value?: string) => void] {
  useSearch();
  return [currentParams()[name], (value) => setParams({ [name]: value })];
}
