import { join } from 'node:path';
import { requireCached } from '@tf/store/code-cache';

// Commands share little code, and nor do the kit's tools, so each has a code cache of its own.
const [command = '', tool = ''] = process.argv.slice(2);
const words = command === 'kit' ? `kit-${tool}` : command;

requireCached(join(__dirname, 'commands.cjs'), /^[a-z-]{1,20}$/.test(words) ? words : '');
