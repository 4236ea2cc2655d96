/** A function's first lines, up to its body. */
export interface Head {
  name: string;
  /** Where it starts in the text. */
  at: number;
  /** Without its spaces and a last comma, which a formatter may change. */
  shape: string;
}

const NOT_A_DEFINITION =
  'if|else|elif|for|foreach|while|until|unless|switch|match|when|case|catch|except|with|using|lock|synchronized|return|await|yield|throw|raise|assert|new|class|go|defer|lambda';
const PARAMETERS = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
const GENERICS = String.raw`(?:<[^\n()]*>|\[[^\n()]*\])?`;
const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const LEAD = String.raw`^[ \t]*(?!(?:${NOT_A_DEFINITION})\b)(?=[\p{L}_$])`;
/** Modifiers, a keyword, a return type or a receiver. */
const BEFORE_NAME = String.raw`(?:(?:pub|func) ?\([^()\n]*\) )?(?:[\w<>[\],?:.]+[ *&]+){0,8}?(?:\w+(?:::|\.(?<=\b(?:fun|def) \w+\.)))*`;

const RETURNS = String.raw`(?: ?\([^()\n]*\)|[^\n;{}=.,]{0,120}?)`;

/** Each is a guess from the text alone, so that an ordinary edit needs no parser. */
const HEADS = [
  String.raw`${BEFORE_NAME}(?<name>${NAME})${GENERICS} ?${PARAMETERS}(?:${RETURNS}\s{0,40}(?:where\b[^{;]{0,400})?\{| ?(?::|->)[^\n;]{0,200}\{$)`,
  String.raw`(?:\w+ ){1,3}(?<name>${NAME})(?::[^=\n]+)? = (?:async )?(?:function ?\*?)?${GENERICS}${PARAMETERS}[^\n;=]*?(?:=>|\{)`,
  String.raw`(?:async )?def (?:self\.)?(?<name>\w+[?!]?)${GENERICS}(?: ?${PARAMETERS}[^\n:]*|[^\n(]*)`,
].map((head) => new RegExp(LEAD + head, 'gmu'));

function headsIn(text: string): Head[] {
  return HEADS.flatMap((pattern) =>
    [...text.matchAll(pattern)].map(({ 0: head, index, groups }) => ({
      name: groups?.name ?? '',
      at: index + head.search(/\S/),
      shape: head.replace(/\s+/g, '').replace(/,(?=\))|^(?:export|pub|public)(?![(])/g, ''),
    })),
  ).filter(({ name }) => !['function', 'func', 'async'].includes(name));
}

export interface SignatureChange {
  name: string;
  /** Where its new head starts in the new text. It has none if it was renamed or removed. */
  at?: number;
}

/** The functions that two versions of some code give different heads. A new one has no callers yet. */
export function changedSignatures(before: string, after: string): SignatureChange[] {
  const [old, fresh] = [headsIn(before), headsIn(after)];
  const isIn = (heads: Head[], { shape }: Head) => heads.some((other) => other.shape === shape);
  const changes = old
    .filter((head) => !isIn(fresh, head))
    .map(({ name }) => ({
      name,
      at: fresh.find((one) => one.name === name && !isIn(old, one))?.at,
    }));
  return [...new Map(changes.map((change) => [change.name, change])).values()];
}
