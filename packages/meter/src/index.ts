export { asWritten, editedUsage, type Span, span, withLifetime } from './context.ts';
export { costOf, DEFAULT_MODEL, ratesFor } from './prices/index.ts';
export { costAt, type Rates } from './prices/rates.ts';
export { addTo, emptyTally, type Tally, tallyOf } from './tally.ts';
export { charsPerToken, tokensPerO200k } from './tokens.ts';
