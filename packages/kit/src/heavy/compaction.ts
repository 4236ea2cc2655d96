export { compactRun } from '@tf/engine';
