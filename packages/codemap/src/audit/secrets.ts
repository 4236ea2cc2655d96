import { answer } from '../queries/answer.ts';
import { filesWithin } from '../queries/targets.ts';
import type { Project } from '../store/project.ts';
import { type Code, codeOf } from './code.ts';
import { isSecretName, isStandIn, isToken, LONG_WORD, withoutTokens } from './credentials.ts';
import {
  byPlace,
  isDotenv,
  isExample,
  isProse,
  isTestMaterial,
  isTooLarge,
  isWritten,
} from './files.ts';
import type { Partly, Scope, Secret } from './types.ts';

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^-]{0,20}(?:[A-Za-z\d+/]{40}|Proc-Type)/g;
const URL_PASSWORD = /:\/\/([^\s:/@"'`]{0,200}):([^\s/"'`]{1,500})@([\w.-]*)/g;
const HINT =
  /(?:pass(?:word|wd|phrase)?|pwd|secret|token|credentials?|key(?:_base)?)["']?(?:: ?\w{1,10})?[ \t]{0,9}(?::=|=>|[:=])[ \t]{0,9}("[^"\n]*"|'[^'\n]*'|`[^`\n]*`|[^\s"'`=][^\s,;]*)/gi;
const NAME_BEFORE = /([\w.-]{1,100})["']?(?:: ?\w{1,10})?\s*(?::=|=>|[:=])\s*["'`]?$/;
const SETTINGS =
  /\.(?:ya?ml|toml|ini|cfg|conf|properties|tfvars|sh|bash)$|(?:^|\/)\.(?:npmrc|pypirc|envrc)$|dockerfile/i;
const LOCAL_HOST = /^(?:localhost|127\.|0\.0\.0\.0|host\b|(?:.*\.)?example\.|$)/;
const ORDER: readonly Secret['kind'][] = ['private key', 'token', 'password in URL', 'assigned'];

/** Unlike a word, a label or the name of another setting. */
const looksRandom = (value: string) =>
  value.length >= 8 &&
  /^[!-~]+$/.test(value) &&
  /\d/.test(value) &&
  /[a-z]/i.test(value) &&
  !/^[A-Z\d_]+_[A-Z\d_]+$|^\w+:\/\//.test(value);

interface Hit {
  at: number;
  kind: Secret['kind'];
  name?: string;
}

function* assigned({ file, text }: Code): Generator<Hit> {
  const holdsValues = isDotenv(file) || SETTINGS.test(file);
  for (const { 0: whole, 1: written = '', index } of text.matchAll(HINT)) {
    const at = index + whole.length - written.length;
    const name = nameBefore(text, at);
    const isQuoted = /^["'`]/.test(written);
    const value = isQuoted ? written.slice(1, -1) : written;
    if (!name || isStandIn(value) || !isSecretName(name) || !(isQuoted || holdsValues)) continue;
    // `${NAME:?message}` reads a variable.
    if (text.slice(Math.max(0, index - 100), at).includes(`\${${name}:`)) continue;
    const isSetting = holdsValues && !isExample(file) && /^[!-~]{4,}$/.test(value);
    const isCertain = isDotenv(file) || /pass/i.test(name);
    if (looksRandom(value) || (isSetting && isCertain)) yield { at, kind: 'assigned', name };
  }
}

const nameBefore = (text: string, at: number) =>
  NAME_BEFORE.exec(text.slice(Math.max(0, at - 140), at).replace(/.*\n/s, ''))?.[1];

function* hitsIn(code: Code): Generator<Hit> {
  const { file, text } = code;
  for (const { index } of text.matchAll(PRIVATE_KEY)) yield { at: index, kind: 'private key' };
  for (const { 0: word, index: at } of text.matchAll(LONG_WORD))
    if (
      /\d/.test(word) &&
      !/(?:secret|token|key|pass\w*):/i.test(word) &&
      isToken(word) &&
      !isStandIn(word)
    )
      yield { at, kind: 'token', name: nameBefore(text, at) };
  if (isProse(file)) return;
  for (const { 1: user, 2: password = '', 3: host = '', index: at } of text.matchAll(
    URL_PASSWORD,
  )) {
    const isMadeUp =
      password === user || LOCAL_HOST.test(host) || isExample(file) || isTestMaterial(file);
    if (!isStandIn(password) && (looksRandom(password) || !isMadeUp))
      yield {
        at,
        kind: 'password in URL',
        name: nameBefore(
          text,
          at - (/\w[\w+]*$/.exec(text.slice(Math.max(0, at - 30), at))?.[0].length ?? 0),
        ),
      };
  }
  yield* assigned(code);
}

function secretsIn(code: Code): Secret[] {
  const { file } = code;
  const byLine = new Map<number, Secret>();
  for (const { at, kind, name } of hitsIn(code)) {
    const line = code.lineAt(at);
    const named = name && { name: withoutTokens(name) };
    if (!byLine.has(line))
      byLine.set(line, { file, line, kind, ...named, isTest: isTestMaterial(file) });
  }
  return [...byLine.values()];
}

export function audit(project: Project, options: Scope): Partly<Secret> {
  const files = filesWithin(project, options.path).filter(isWritten);
  const found = files.flatMap((file) => secretsIn(codeOf(project, file)));
  const rank = ({ isTest, kind }: Secret) => Number(isTest) * ORDER.length + ORDER.indexOf(kind);
  found.sort((a, b) => rank(a) - rank(b) || byPlace(a, b));
  return {
    ...answer(project, found, options, (secret) => secret),
    unread: files.filter((file) => isTooLarge(project, file)),
  };
}
