export { asWritten, editedUsage, type Span, span } from './context.ts';
export { costOf, DEFAULT_MODEL, type Rates, ratesFor } from './prices.ts';
export { addTo, emptyTally, type Tally, tallyOf } from './tally.ts';
export { charsPerToken, tokensPerO200k } from './tokens.ts';
