import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { HOSTS, type Host, type HostName, installHost } from './hosts.ts';
import { type Script, type ScriptedModel, startModel } from './model.ts';

const CLIENT_BIN = fileURLToPath(new URL('../../node_modules/.bin', import.meta.url));
const clientIn = (name: string): string =>
  join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), 'bin/claude.exe');

export const CLAUDE = clientIn('@anthropic-ai/claude-code');
/** A client from before mods. */
export const CLAUDE_WITHOUT_MODS = clientIn('claude-code-without-mods');
export const TFORGE = fileURLToPath(new URL('../../../apps/cli/dist/tforge.cjs', import.meta.url));

interface RunOptions {
  input?: string;
  env?: Record<string, string | undefined>;
  timeoutMs?: number;
}

/** A throw-away HOME and project, with a clean environment and a dummy key. */
export class Sandbox {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'tforge-')));
  // The spaces keep every test honest about quoting.
  readonly home = join(this.root, 'a home');
  readonly project = join(this.root, 'a project');
  readonly settings = join(this.home, '.claude', 'settings.json');
  readonly env: Record<string, string> = {
    HOME: this.home,
    USERPROFILE: this.home,
    TMPDIR: this.root,
    SHELL: '/bin/bash',
    PATH: [CLIENT_BIN, dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter),
    TFORGE_HOME: join(this.home, 'tforge'),
    ANTHROPIC_API_KEY: 'dummy',
    // Nothing listens here until `serve` is called.
    ANTHROPIC_BASE_URL: 'http://127.0.0.1:1',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  };
  client = CLAUDE;
  readonly #models: ScriptedModel[] = [];
  readonly #hosts: Host[] = [];

  constructor() {
    mkdirSync(this.home);
    mkdirSync(this.project);
  }

  /** Writes a file, relative to the project, and returns its full path. */
  write(path: string, content: string | Uint8Array | object): string {
    const file = resolve(this.project, path);
    const isData = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, isData ? content : JSON.stringify(content, null, 2));
    return file;
  }

  async serve(script: Script): Promise<ScriptedModel> {
    const model = await startModel(script);
    this.#models.push(model);
    this.env.ANTHROPIC_BASE_URL = model.url;
    for (const host of this.#hosts) host.connect(this, model.url);
    return model;
  }

  /**
   * Puts Codex or Gemini on the PATH, to be pointed at the model by `serve`. The first use
   * downloads it, so this is for `*.full.test.ts` alone.
   */
  async addHost(name: HostName): Promise<this> {
    this.env.PATH = `${await installHost(name)}${delimiter}${this.env.PATH}`;
    this.#hosts.push(HOSTS[name]);
    return this;
  }

  #options({ env, timeoutMs = 80_000 }: RunOptions = {}) {
    const options = { cwd: this.project, env: { ...this.env, ...env }, timeout: timeoutMs };
    return { ...options, extendEnv: false, reject: false } as const;
  }

  run(file: string, args: string[], { input, ...options }: RunOptions = {}) {
    const stdin = input === undefined ? { stdin: 'ignore' as const } : { input };
    return execa(file, args, { ...this.#options(options), ...stdin });
  }

  tforge(args: string[], options?: RunOptions) {
    return this.run(process.execPath, [TFORGE, ...args], options);
  }

  /** Installs the built product as a user would, with these settings of tforge's own. */
  async install(config?: object): Promise<this> {
    if (config) this.write(join(this.home, 'tforge', 'config.json'), config);
    const { failed, stderr } = await this.tforge(['init', '--agent', 'claude-code', '--yes']);
    if (failed) throw new Error(stderr);
    return this;
  }

  /** One headless turn. In manual mode, whatever would prompt shows in `permission_denials`. */
  async prompt(text: string, args: string[] = [], options?: RunOptions) {
    const flags = ['--output-format', 'json', '--permission-mode', 'manual'];
    const { stdout, stderr, exitCode } = await this.run(
      this.client,
      ['-p', text, ...flags, ...args],
      options,
    );
    if (!stdout) throw new Error(`claude exited with ${exitCode}: ${stderr}`);
    return { exitCode, stderr, ...JSON.parse(stdout) };
  }

  /** A headless session that stays open, so that the user can speak in the middle of a turn. */
  converse(args: string[] = []) {
    const stream = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
    const child = execa(
      this.client,
      ['-p', ...stream, '--permission-mode', 'manual', ...args],
      this.#options(),
    );
    const lines = child.iterable({ preserveNewlines: false });
    const send = (value: object) => child.stdin.write(`${JSON.stringify(value)}\n`);
    return {
      child,
      say: (content: string | object[]) =>
        send({ type: 'user', message: { role: 'user', content } }),
      interrupt: () =>
        send({ type: 'control_request', request_id: 'stop', request: { subtype: 'interrupt' } }),
      /** The events up to the end of the running turn. */
      async turn(): Promise<Record<string, unknown>[]> {
        const events = [];
        do events.push(JSON.parse((await lines.next()).value));
        while (events.at(-1).type !== 'result');
        return events;
      },
      async end(): Promise<void> {
        child.stdin.end();
        await child;
      },
    };
  }

  dispose(): void {
    for (const model of this.#models) model.close();
    const remove = () => rmSync(this.root, { recursive: true, force: true, maxRetries: 3 });
    try {
      remove();
    } catch {
      // A program that is just ending can still write, and Node's own retries do not look again.
      remove();
    }
  }
}

/** Runs some work in a sandbox of its own, and clears it away. */
export async function inSandbox<T>(work: (sandbox: Sandbox) => Promise<T>): Promise<T> {
  const sandbox = new Sandbox();
  try {
    return await work(sandbox);
  } finally {
    sandbox.dispose();
  }
}
