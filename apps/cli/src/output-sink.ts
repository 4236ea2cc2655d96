import { isUtf8 } from 'node:buffer';
import { FileStash, loadConfig, ownStashFolder, shorten } from '@tf/engine';

/** More than this is compacted in parts, so that memory stays flat. */
const MAX_PART_BYTES = 16 * 1024 * 1024;

/** Gathers a command's output and prints it compacted. What it cannot shorten keeps its bytes. */
export class OutputSink {
  #chunks: Uint8Array[] = [];
  #bytes = 0;
  readonly #isOn: boolean;

  constructor(private readonly command: string) {
    const config = loadConfig(process.cwd());
    this.#isOn = config.enabled && config.compaction.enabled;
  }

  add(chunk: Uint8Array): void {
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    if (this.#bytes > MAX_PART_BYTES) this.flush(undefined);
  }

  flush(exitCode: number | undefined): void {
    const bytes = Buffer.concat(this.#chunks);
    this.#chunks = [];
    this.#bytes = 0;
    // The stash holds text, so output that is not text could not be fetched back as it was.
    const text =
      this.#isOn && isUtf8(bytes) ? this.#shorten(bytes.toString(), exitCode) : undefined;
    process.stdout.write(text === undefined ? bytes : `${text}\n`);
  }

  #shorten(output: string, exitCode: number | undefined): string | undefined {
    const stash = new FileStash(ownStashFolder());
    try {
      const run = { command: this.command, exitCode, output };
      return shorten(run, { stash, fetchCall: (id) => `run tforge show ${id}` })?.text;
    } catch (error) {
      console.error(
        `tforge: nothing was cut, since it could not be stashed: ${(error as Error).message}`,
      );
      return undefined;
    }
  }
}
