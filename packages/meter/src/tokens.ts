/** Models up to 4.6 share a coarser tokenizer. The later ones are the default. */
const OLDER_TOKENIZER = /claude-(3|\w+-4(-[0-6])?(-\d{8}|[@[]|$))/;

// Both estimates are medians, over recorded sessions, of how the context grew for known text.

/** The characters in one token of code and tool output. */
export const charsPerToken = (model: string): number => (OLDER_TOKENIZER.test(model) ? 2.9 : 2.4);

/** The model's own tokens for one token of the public o200k encoding. */
export const tokensPerO200k = (model: string): number => (OLDER_TOKENIZER.test(model) ? 1.2 : 1.7);

/** The characters in one o200k token of prose and tool definitions. */
export const CHARS_PER_O200K = 4.4;
