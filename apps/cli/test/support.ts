import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bash, blocksIn, read, Sandbox, sourceText, textOf } from '@tf/bench';
import { onTestFinished } from 'vitest';

/** Prunes at the first chance, so that a short script is enough. */
export const EAGER = { prune: { patience: 0, paybackRequests: 10_000, minContextTokens: 0 } };
export const ALLOW = ['--allowedTools', 'Bash,Edit,Write,Skill'];

export function scratch() {
  const sandbox = new Sandbox();
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}

export const installed = (config?: object) => scratch().install(config);

/** Replies that each read a new file of about 15 kB, named `<tag><n>.ts`. */
export const bigReads = (sandbox, count, tag = 'file') =>
  Array.from({ length: count }, (_, n) => [
    read(sandbox.write(`${tag}${n}.ts`, sourceText(`${tag}${n}`, 15_000))),
  ]);

/** Replies that only let time pass. */
export const idle = (count) => Array.from({ length: count }, (_, n) => [bash(`echo step ${n}`)]);

export const whole = (body) => JSON.stringify(body.messages);
export const results = (body) => blocksIn(body, 'tool_result').map((b) => textOf(b.content));
export const lastResult = (body) => results(body).at(-1);
export const count = (text, part) => text.split(part).length - 1;
export const isPruned = (body) => whole(body).includes('To get it back');

/** The stash files that a request's notes name, in order. */
export const notedPaths = (body) =>
  [...whole(body).matchAll(/, Read ([^\]"]+tf-\w+\.txt)\]/g)].map(([, p]) => JSON.parse(`"${p}"`));

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

export const transcriptOf = (sandbox, sessionId) =>
  filesUnder(join(sandbox.home, '.claude')).find((file) => file.endsWith(`${sessionId}.jsonl`));

export const runtimeFile = (sandbox, name) =>
  join(sandbox.env.TFORGE_HOME, 'claude-code', 'tforge', 'runtime', name);

export const ledger = (sandbox, type) =>
  filesUnder(join(sandbox.env.TFORGE_HOME, 'ledger'))
    .flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'))
    .map((line) => JSON.parse(line))
    .filter((entry) => entry.type === type);

/** What went wrong at the API: refused requests, and summaries. */
export const mishaps = (model) =>
  model.requests.flatMap(({ refused, lane }) => refused ?? (lane === 'summary' ? [lane] : []));

export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);
