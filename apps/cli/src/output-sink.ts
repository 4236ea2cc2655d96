import { isUtf8 } from 'node:buffer';
import { type Config, loadConfigOrOff } from '@tf/engine/config';
import { compactorChoice, compactRun, MAX_OUTPUT_BYTES, withFooter } from '@tf/engine/output';
import { stashForCaller } from './callers-stash.ts';

const NEWLINE = 0x0a;

/** A broken config must not keep a command from running. */
function settings(): Config {
  const { config, problem } = loadConfigOrOff(process.cwd());
  if (problem) console.error(`tforge: nothing is cut. ${problem}`);
  for (const one of compactorChoice(config).problems) console.error(`tforge: ${one}`);
  return config;
}

/** Gathers a command's output and prints it compacted. What it cannot shorten keeps its bytes. */
export class OutputSink {
  #chunks: Uint8Array[] = [];
  #bytes = 0;
  readonly #config = settings();

  constructor(private readonly command: string) {}

  add(chunk: Uint8Array): void {
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    if (this.#bytes <= MAX_OUTPUT_BYTES) return;
    // A part that ended inside a character would not be text.
    const end = chunk.lastIndexOf(NEWLINE) + 1 || chunk.length;
    this.#chunks.splice(-1, 1, chunk.subarray(0, end));
    this.flush(undefined);
    this.add(chunk.subarray(end));
  }

  flush(exitCode: number | undefined): void {
    const bytes = Buffer.concat(this.#chunks);
    this.#chunks = [];
    this.#bytes = 0;
    // The stash holds text, so output that is not text could not be fetched back as it was.
    const text =
      this.#config.enabled && isUtf8(bytes) ? this.#shorten(bytes.toString(), exitCode) : undefined;
    process.stdout.write(text === undefined ? bytes : `${text}\n`);
  }

  #shorten(output: string, exitCode: number | undefined): string | undefined {
    try {
      const run = { command: this.command, exitCode, output };
      const shortening = compactRun(run, this.#config);
      return shortening && withFooter(shortening, { text: output }, stashForCaller());
    } catch (error) {
      console.error(`tforge: nothing was cut. ${(error as Error).message}`);
      return undefined;
    }
  }
}
