const SLASH_COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//;
const HASH_COMMENTS = /#.*/;
const DOUBLE = /"(?:\\.|[^"\\\n])*"/;
/** An apostrophe in a word is JSX text. */
const SINGLE = /(?<!\w)'(?:\\.|[^'\\\n])*'/;
const TALL_DOUBLE = /"(?:\\[\s\S]|[^"\\])*"/;
const TALL_SINGLE = /'(?:\\[\s\S]|[^'\\])*'/;
const TRIPLE = /"""[\s\S]*?"""|'''[\s\S]*?'''/;
const BACKTICKS = /`(?:\\[\s\S]|\$\{(?:[^{}]|\{[^{}]*\})*\}|[^`\\])*`/;
const REGEX = /(?<=[=(,:!&|?] ?)\/(?![/*>])(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+\//;

interface Lexis {
  /** Comments and literals. */
  quiet: RegExp[];
  /** The parts of one of those that are code after all. */
  codeIn?(literal: string): RegExp | undefined;
}

const BRACED = /(?<=\{)(?:[^{}]|\{[^{}]*\})*(?=\})/g;
const INTERPOLATED = /(?<=\$\{)(?:[^{}]|\{[^{}]*\})*(?=\})/g;

const SCRIPT: Lexis = {
  quiet: [SLASH_COMMENTS, DOUBLE, SINGLE, BACKTICKS, REGEX],
  codeIn: (literal) => (literal.startsWith('`') ? INTERPOLATED : undefined),
};

const LEXES: Record<string, Lexis> = {
  typescript: SCRIPT,
  tsx: SCRIPT,
  javascript: SCRIPT,
  python: {
    quiet: [
      HASH_COMMENTS,
      /(?:\b[rRbBfFuU]{1,2})?(?:"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''|"(?:\\\r?\n|\\.|[^"\\\n])*"|'(?:\\\r?\n|\\.|[^'\\\n])*')/,
    ],
    // A quoted class name is a type that is not defined yet.
    codeIn: (literal) =>
      /^r?f/i.test(literal) ? BRACED : /^["'][A-Z]\w*["']$/.test(literal) ? /\w+/g : undefined,
  },
  go: { quiet: [SLASH_COMMENTS, DOUBLE, SINGLE, /`[^`]*`/] },
  rust: {
    quiet: [SLASH_COMMENTS, /\br(#*)"[\s\S]*?"\1/, TALL_DOUBLE, /'(?:\\[^']+|[^'\\])'/],
    codeIn: (literal) => (literal.startsWith('"') ? BRACED : undefined),
  },
  ruby: {
    quiet: [HASH_COMMENTS, /<<[-~]?(['"]?)([A-Z_]+)\1[\s\S]*?\n\s*\2\b/, TALL_DOUBLE, SINGLE],
  },
  bash: { quiet: [/(?<!\S)#.*/, /<<-?\s*(['"]?)(\w+)\1[\s\S]*?\n\s*\2\b/, TALL_DOUBLE, /'[^']*'/] },
  php: {
    quiet: [
      SLASH_COMMENTS,
      /#(?!\[).*/,
      /<<<\s*(['"]?)(\w+)\1[\s\S]*?\n\s*\2\b/,
      TALL_DOUBLE,
      TALL_SINGLE,
    ],
  },
  csharp: { quiet: [SLASH_COMMENTS, /@\$?"(?:""|[^"])*"/, TRIPLE, DOUBLE, SINGLE] },
  cpp: { quiet: [SLASH_COMMENTS, /R"(\w*)\([\s\S]*?\)\1"/, DOUBLE, SINGLE] },
  markdown: { quiet: [/```[\s\S]*?```/] },
};

const OTHER: Lexis = { quiet: [SLASH_COMMENTS, TRIPLE, DOUBLE, SINGLE] };

const lexisOf = (language: string): Lexis => LEXES[language] ?? OTHER;

const quietPattern = (language: string): RegExp =>
  new RegExp(
    lexisOf(language)
      .quiet.map(({ source }) => source)
      .join('|'),
    'g',
  );

const isComment = (token: string): boolean => /^(?:\/[/*]|#)/.test(token);

export const replaceQuiet = (
  code: string,
  language: string,
  by: (token: string) => string,
): string => code.replace(quietPattern(language), by);

/** Some code at its own offsets, with comments as spaces and literals as quote marks. */
export function mask(code: string, language: string): string {
  return replaceQuiet(code, language, (token) => {
    let masked = token.replace(/[^\r\n]/g, isComment(token) ? ' ' : '"');
    const pattern = lexisOf(language).codeIn?.(token);
    for (const { 0: part, index } of pattern ? token.matchAll(pattern) : [])
      masked = masked.slice(0, index) + part + masked.slice(index + part.length);
    return masked;
  });
}

/** The lines, from 0, that start inside a literal, where indentation is part of the value. */
export function literalLines(code: string, language: string): Set<number> {
  const lines = new Set<number>();
  for (const { 0: token, index } of code.matchAll(quietPattern(language))) {
    if (isComment(token) || !token.includes('\n')) continue;
    const before = code.slice(0, index);
    if (language === 'python' && /:[ \t]*\n\s*$|^\s*$/.test(before)) continue;
    const first = before.split('\n').length;
    for (const at of token.split('\n').slice(1).keys()) lines.add(first + at);
  }
  return lines;
}

/** The names that some code uses by themselves, and not as a member of something else. */
export function namesIn(code: string, language: string): Set<string> {
  const alone = /(?<![\p{L}\p{N}_$]|(?<!\.)\.\s*|::)[\p{L}_$][\p{L}\p{N}_$]*/gu;
  // The files of a Go package share its names, so only those of other packages matter.
  return new Set(
    mask(code, language).match(language === 'go' ? /(?<![\w.])\w+(?=\.[A-Z])/g : alone),
  );
}
