export { dollars, duration, percent, plural, tokens, whole } from '@tf/text/numbers';
