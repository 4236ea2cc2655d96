export { askOnce } from '@tf/forge/ask';
