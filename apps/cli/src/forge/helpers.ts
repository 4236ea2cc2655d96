import { join } from 'node:path';
import { fileRules } from '@tf/claude-code/file-rules';
import { loadConfig } from '@tf/engine/config';
import type { RunOptions } from '@tf/forge';
import { costAt, PriceList } from '@tf/meter/usage';

/** What the hosts' short names stood for in the tested versions. Only estimates rest on these. */
const ALIASES: Record<string, string> = {
  haiku: 'claude-haiku-5-5',
  sonnet: 'claude-sonnet-5-6',
  opus: 'claude-opus-5-6',
  'flash-lite': 'gemini-3.5-flash-lite',
  flash: 'gemini-3.8-flash',
  pro: 'gemini-3.1-pro-preview',
};

/** The user's settings, and the parts of tforge that `@tf/forge` is handed. */
export function optionsFor(root: string): RunOptions {
  const config = loadConfig(root);
  const { agent: fallbackAgent, ...settings } = config.forge;
  const rules = fileRules(root);
  const priceLists = new Map<string, Promise<PriceList>>();
  return {
    ...settings,
    fallbackAgent,
    isDenied: (path, access) => rules.isDenied(access, join(root, path)),
    readSymbol: async (target) => (await import('./symbols.ts')).readSymbol(root, target),
    compact: async (run) =>
      (await import('@tf/engine/output')).compactRun(run, config)?.text ?? run.output,
    async priceOf(tokens, name) {
      const model = ALIASES[name] ?? name;
      const list = priceLists.get(model) ?? PriceList.load([model], config.meter.prices);
      priceLists.set(model, list);
      // The tokens are those of many requests, so they say nothing of how long one prompt was.
      const tariff = (await list).tariffFor(model, Date.now(), 0);
      return tariff && costAt(tokens, tariff.rates);
    },
  };
}
