import { redact } from '@tf/store/redact';

/** It ends in a word for a credential, as `DB_PASSWORD` does and `TOKEN_URL` does not. */
export const isSecretName = (name: string): boolean => {
  const probe = `${name}=a1b2c3d4`;
  return redact(probe) !== probe;
};

/** Its shape alone gives it away, as an issuer's prefix does. */
export const isToken = (word: string): boolean => redact(word) !== word;

export const LONG_WORD = /[\w-][\w.:/-]{18,}[\w-]/g;

/** For code, in which a parameter that is named `token` holds no secret. */
export const withoutTokens = (text: string): string => text.replace(LONG_WORD, redact);

const STAND_IN =
  /^(?:[$%<{[(@]|(?:my|your|the|some|a)?[-_ ]?(?:change|replace|insert|enter|example|sample|placeholder|dummy|fake|todo|redacted|xxx)|(?:your|my)[-_ ]|ENC\[|(?:vault|op|arn|secretsmanager|env|file):|\.{0,2}\/)|^(?:true|false|yes|no|on|off|null|none|nil|required|optional|string|password|pass|secret|token|test|\d{1,5}|(.)\1*)$|\$[{(]|\{\{|%[sd(]|#\{|\.\.\.|…|\*{3}|x{6}|EXAMPLE/i;

/** It stands for a secret, or says where one is, without being one. */
export const isStandIn = (value: string): boolean => value === '' || STAND_IN.test(value);
