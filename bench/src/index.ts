export * from './harness/api.ts';
export * from './harness/model.ts';
export * from './harness/sandbox.ts';
export * from './harness/terminal.ts';
export * from './harness/tokens.ts';
export * from './harness/turns.ts';
export { validate } from './harness/validate.ts';
export { firstRequests } from './measures/prefix.ts';
