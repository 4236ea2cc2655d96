// `@tf/store/redact`. It runs in the end-of-turn hook, so it is synchronous and loads nothing.

const SECRET = '[secret]';

/** A span that is never closed runs to the end: the safe reading of a slip. */
function withoutPrivateSpans(text: string): string {
  let depth = 0;
  let kept = '';
  for (const [index, piece] of text
    .split(/(<\/?private(?:\s+\w+=[^<>]{1,200}|\s{0,9})>)/i)
    .entries()) {
    const isTag = index % 2 === 1;
    if (isTag && piece[1] !== '/') kept += depth++ === 0 ? '[private]' : '';
    else if (depth === 0) kept += piece;
    else if (isTag) depth--;
  }
  return kept;
}

/** Credentials that their issuers mark with a prefix or a shape. */
const ISSUED = new RegExp(
  `(?<![\\w-])(?:${[
    /sk-(?=[\w-]{0,80}[\dA-Z])[\w-]{20,}/,
    /[sr]k_(?:live|test)_\w{16,}|whsec_\w{16,}/,
    /gh[pousr]_\w{20,}|github_pat_\w{20,}|gl(?:pat|ptt|rt|dt)-[\w.-]{20,}/,
    /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}/,
    /(?:xox[a-z]|xapp)-[\w-]{10,}/,
    /(?:npm|hf|gsk|shp(?:at|ca|pa|ss)|dop_v1|lin_api|sbp|ntn|glsa|dckr_pat)_[A-Za-z\d]{24}[\w-]*/,
    /pypi-[\w-]{50,}|xai-\w{40,}|hv[sb]\.[\w-]{24,}|AGE-SECRET-KEY-\w{40,}/,
    /SG\.[\w-]{16,}\.[\w-]{16,}/,
    /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
    /\d{8,10}:AA[\w-]{33}/,
  ]
    .map(({ source }) => source)
    .join('|')})`,
  'g',
);

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{1,50}-----|$)/g;

/** In each, the first group is what introduces the secret, and stays. */
const INTRODUCED = [
  /(:\/\/[^\s:/@]{0,200}:)[^\s/]{1,500}(?=@)/g,
  /(https?:\/\/)[\w-]{20,200}(?=@)/g,
  /(<(?:\w{0,20}password|passphrase|\w{0,20}secret|api_?key)>)[^\s<>]{1,500}(?=<\/)/gi,
  /(\b(?:(?:docker|podman|az) login (?:[^\n|;&]{0,200}? )?-p|redis-cli (?:[^\n|;&]{0,200}? )?-a) )(?:"[^"\n]*"|'[^'\n]*'|\S+)/g,
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g,
  /(authorization["']?[ \t]{0,9}[:=][ \t]{0,9}["']?(?:bearer|basic|token) )[\w.~+/=-]{4,}/gi,
  /(\bbearer )(?=[a-z]{0,40}[\d._-])[\w.~+/=-]{12,}/gi,
  /(\b(?:set-)?cookie: ?)[\w-]{1,80}=[^\n"']+/gi,
  /([?&](?:key|sig|signature|x-amz-signature)=)[\w%.~+/=-]{12,}/gi,
  /(\bcurl\b[^\n]{0,300}? (?:-u|--user)[ =]?["']?[^\s:]{1,100}:)[^\s"']+/g,
  /(\b(?:mysql|mariadb)\w{0,9} (?:[^\n|;&]{0,200}? )?-p|\bsshpass -p ?)(?:"[^"\n]*"|'[^'\n]*'|\S+)/g,
];

const NAME =
  /pass(?:word|wd|phrase)?|pwd|secret|token|credentials?|(?:api|access|account|secret|private|signing|encryption|master|license|auth)[_ -]?key(?:_base)?|_key/;
const ENDS_IN_A_NAME = new RegExp(`(?:${NAME.source})$`, 'i');
const VALUE = /\\?"[^"\n]{1,2000}"|'[^'\n]{1,2000}'|`[^`\n]{1,2000}`|[^\s"'`]{1,2000}/;
/** What stands between a name and its value: closing quotes or bold, a type, and a sign or a word. */
const LINK =
  /: ?(?:str|string|&str) ?= ?|\\?["'`]?\]?\*{0,2}[ \t]{0,9}(?::=|=>|[:=])(?![:=])(?:\*\*(?= ))?[ \t]{0,9}|[`*]{0,2} is:? | /;
const ASSIGNED = new RegExp(
  `((?:${NAME.source})(?:_\\w{1,20})??)(${LINK.source})(${VALUE.source})`,
  'gi',
);
/** Code that names a secret without holding one: a variable, a type, a call, a mark of ours. */
const REFERENCE =
  /^\\$|^["'`]?(?:\$[{(]?[A-Za-z_]\w*[})]?["'`]?$|\$[{(]|[<{]|\[(?:secret|private)\]|\*{3}|process\.env|os\.environ)|^(?:string|str|number|bool(?:ean)?|true|false|null|none|undefined|await|new)\W*$|^[A-Za-z_][\w.]*\(/i;
/** `DB_PASSWORD=x9(k` only looks like a call. */
const isVariable = (name: string, link: string) => link === '=' && name === name.toUpperCase();

const looksRandom = (value: string) =>
  /\d/.test(value) && /[a-z]/i.test(value) && value.length >= 6;

function isSecretValue(before: string, name: string, link: string, value: string): boolean {
  const isLiteral = isVariable(name, link) && /^\w+\([^)]+$/.test(value) && /\d/.test(value);
  if (REFERENCE.test(value) && !isLiteral) return false;
  const isWordEnd = /[a-z]$/i.test(before) && /^[a-z]/.test(name);
  const isRandom = looksRandom(value);
  // `sort_key` and `token_count` are code, unlike `STRIPE_KEY` and `TOKEN_PROD`.
  if (!ENDS_IN_A_NAME.test(name) || /^_key$/i.test(name))
    return name === name.toUpperCase() && isRandom && /[:=]/.test(link);
  // `pass` and `pwd` are also what a test does and where a shell is.
  if (/^(?:pass|pwd)$/i.test(name)) return /[_-]$/.test(before) && /[:=]/.test(link);
  if (link === ' ' && /(?:^|\s)--[\w-]*$/.test(before)) return !value.startsWith('-');
  // As in a Dockerfile, a `.netrc` or `aws configure set`. A path or a file's name is no secret.
  if (link === ' ')
    return (
      /_|passw/i.test(before.slice(-1) + name) &&
      isRandom &&
      value.length >= 8 &&
      !/^[.~/(]|\.[a-z]{1,4}\b/.test(value)
    );
  if (/ is:? $/.test(link)) return !isWordEnd && (isRandom || /^["'`]/.test(value));
  const isProse =
    /^\**:\** /.test(link) && !link.includes('=') && !/^pass/i.test(name) && !/[\w-]$/.test(before);
  return !isProse || isRandom || /^["']/.test(value) || value.length >= 16;
}

function withoutAssigned(text: string): string {
  let kept = '';
  let from = 0;
  ASSIGNED.lastIndex = 0;
  for (let match = ASSIGNED.exec(text); match; match = ASSIGNED.exec(text)) {
    const [, name = '', link = '', value = ''] = match;
    const valueAt = match.index + name.length + link.length;
    if (isSecretValue(text.slice(Math.max(0, match.index - 40), match.index), name, link, value)) {
      kept += text.slice(from, valueAt) + SECRET;
      from = valueAt + value.length;
    } else {
      // What follows a harmless name may itself be a name, as in `secret token=…`.
      ASSIGNED.lastIndex = valueAt;
    }
  }
  return kept + text.slice(from);
}

/** What may end a name's line: closing quotes, bold or a tag, a sign, and YAML's or a shell's mark. */
const LINE_END =
  /["'`*\]]{0,3}(?:<\/key>)?(?:[ \t]{0,9}(?::=|=>|[:=])\*{0,2}| is:?)?[ \t]{0,9}(?:[|>][-+]?|[\\(])?[ \t]{0,9}/;
/** The way down to the value: a blank line, a fence, and the key that a list of variables gives it. */
const DESCENT =
  /(?:\r?\n){1,2}(?:[ \t]{0,40}```\w{0,12}\r?\n)?[ \t]{0,40}(?:"?value"?: ?|<string>)?/;
const LONE_VALUE = /"[^"\n]{1,2000}"|'[^'\n]{1,2000}'|`[^`\n]{1,2000}`|[^\s"'`<,;]{1,2000}/;
const BELOW = new RegExp(
  `(${NAME.source})(${LINE_END.source},?)(${DESCENT.source})(${LONE_VALUE.source})(?=(?:[,;]|</string>| \\\\)?[ \\t]{0,9}$)`,
  'gim',
);

/** A line that holds one word is often code, a file's name or the next key, so more is asked of it. */
function isSecretBelow(before: string, name: string, link: string, descent: string, value: string) {
  const isNextKey = /^[A-Za-z_][\w.-]*(?::$|=(?!=?$))|^[A-Z][A-Z\d_]*=$/.test(value);
  if (isNextKey || REFERENCE.test(value) || !/\w/.test(value)) return false;
  if (/^(?:pass|pwd|_key)$/i.test(name) && name !== name.toUpperCase()) return false;
  if (/^(?:pass|pwd)$/i.test(name) && !/[_-]$/.test(before)) return false;
  const isContinued = link.includes('\\') && (link.includes('=') || /--[\w-]*$/.test(before));
  if (isContinued) return !value.startsWith('-');
  if (/value"?: ?$|<string>$/.test(descent)) return true;
  if (link.includes(',')) return false;
  const hasSign = /[:=]| is/.test(link);
  const isKey = /(?:^|\n)[ \t#*"'-]*[\w.-]*$/.test(before);
  if (hasSign && (/^["'`]/.test(value) || (isKey && link.includes(':') && /[ \t]$/.test(descent))))
    return true;
  const isPath = /^[.~/]|\.[a-z]{1,4}$/.test(value);
  return (hasSign || isKey) && looksRandom(value) && value.length >= 8 && !isPath;
}

const withoutBelow = (text: string): string =>
  text.replace(BELOW, (whole, name, link, descent, value, at: number) =>
    isSecretBelow(text.slice(Math.max(0, at - 60), at), name, link, descent, value)
      ? name + link + descent + SECRET
      : whole,
  );

/** Replaces `<private>` spans, and whatever looks like a credential, with a mark. */
export function redact(text: string): string {
  const shaped = withoutPrivateSpans(text).replace(PRIVATE_KEY, SECRET).replace(ISSUED, SECRET);
  const rest = INTRODUCED.reduce((left, pattern) => left.replace(pattern, `$1${SECRET}`), shaped);
  return withoutAssigned(withoutBelow(rest));
}
