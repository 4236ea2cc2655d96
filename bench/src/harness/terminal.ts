import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Sandbox } from './sandbox.ts';

const WAIT_MS = 30_000;
const POLL_MS = 150;

/** A program in a real terminal, on a tmux server of its own. */
export class Terminal {
  constructor(private readonly sandbox: Sandbox) {}

  async #tmux(...args: string[]): Promise<string> {
    const socket = join(this.sandbox.root, 'tmux');
    const env = { LANG: 'C.UTF-8' };
    const { stdout, failed, message } = await this.sandbox.run('tmux', ['-S', socket, ...args], {
      env,
    });
    if (failed) throw new Error(message);
    return stdout;
  }

  /** The window is tall, so that a whole short session fits on the screen. */
  async start(...argv: string[]): Promise<void> {
    await this.#tmux('new-session', '-d', '-x', '140', '-y', '250', 'env', ...argv);
  }

  /** Starts the interactive client, past its first-run questions. */
  async startClient(...args: string[]): Promise<void> {
    const { sandbox } = this;
    sandbox.write(join(sandbox.home, '.claude.json'), {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [sandbox.env.ANTHROPIC_API_KEY], rejected: [] },
      projects: { [sandbox.project]: { hasTrustDialogAccepted: true } },
    });
    await this.start(sandbox.client, '--permission-mode', 'manual', ...args);
  }

  /** The screen and its scrollback. */
  screen(): Promise<string> {
    return this.#tmux('capture-pane', '-p', '-J', '-S', '-');
  }

  async waitFor(text: string): Promise<string> {
    for (let waited = 0; waited < WAIT_MS; waited += POLL_MS) {
      const screen = await this.screen();
      if (screen.includes(text)) return screen;
      await setTimeout(POLL_MS);
    }
    throw new Error(`"${text}" never appeared:\n${(await this.screen()).trimEnd()}`);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.#tmux('send-keys', key);
      await setTimeout(POLL_MS * 2);
    }
  }

  async type(line: string): Promise<void> {
    await this.#tmux('send-keys', '-l', line);
    await setTimeout(POLL_MS * 2);
    await this.press('Enter');
  }

  async close(): Promise<void> {
    await this.#tmux('kill-server').catch(() => {});
    // The client writes its last files as it goes.
    await setTimeout(POLL_MS * 10);
  }
}
