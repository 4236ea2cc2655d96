export { symbolsIn } from '@tf/engine/memory';
