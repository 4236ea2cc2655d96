// The status line runs several times a second, so it is a small program of its own.
import { printStatusLine } from './print.ts';

const flag = process.argv.indexOf('--after');

process.stdout.on('error', () => process.exit());
printStatusLine(flag === -1 ? undefined : process.argv[flag + 1]);
