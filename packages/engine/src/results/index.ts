// What `tforge compact` and `exec` need, without the prices and the rest of the engine.
export { compactorChoice } from './compactor-choice.ts';
export { withFooter } from './footer.ts';
export { compactRun } from './runs.ts';
export { MAX_OUTPUT_BYTES, savedOutput } from './saved-output.ts';
