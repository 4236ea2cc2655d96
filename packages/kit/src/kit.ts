import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { CodeMap, Progress } from '@tf/codemap';
import { type Config, loadConfig } from '@tf/engine/config';
import { fitBudget } from './budget.ts';
import type { ToolContext } from './context.ts';
import { type FileRules, type Host, plainHost } from './host.ts';
import { parseInput, shapeOf } from './input.ts';
import { mapOptions } from './map-options.ts';
import { fromFolder, projectRoot } from './project.ts';
import { TOOLS, type ToolName } from './registry.ts';

export interface KitOptions {
  cwd: string;
  host?: Host;
  /** More folders to map with the project, besides those of the settings. */
  roots?: readonly string[];
  /** It serves many calls: the map is watched, and no query waits long for the first index. */
  isServer?: boolean;
  onProgress?: (progress: Progress) => void;
  piped?: ToolContext['piped'];
}

export interface Reply {
  data: object;
  isPartial: boolean;
  hasFailed: boolean;
  /** The answer for a model, within the budget. */
  text(): Promise<string>;
}

/** Runs the registry's tools on one project. */
export class Kit {
  readonly #options: KitOptions;
  #cwd: string;
  #opened?: { key: string; map: CodeMap };
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(options: KitOptions) {
    this.#options = options;
    this.#cwd = realpathSync(options.cwd);
  }

  get cwd(): string {
    return this.#cwd;
  }

  /** Later calls are about this folder's project, as when a session enters a worktree. */
  moveTo(cwd: string): void {
    this.#cwd = realpathSync(cwd);
  }

  /** Runs a tool on input that is not yet checked. Tools that write take turns. */
  call(name: ToolName, given: unknown): Promise<Reply> {
    // A later call may move the kit before this one has its turn.
    const cwd = this.#cwd;
    if (TOOLS[name].effect === 'reads') return this.#run(name, given, cwd);
    const reply = this.#lastWrite.then(() => this.#run(name, given, cwd));
    this.#lastWrite = Promise.allSettled([reply]);
    return reply;
  }

  /** The map that the tools would use now, for a caller with queries of its own. */
  map(): Promise<CodeMap> {
    const { host = plainHost } = this.#options;
    return this.#map(projectRoot(this.#cwd), loadConfig(this.#cwd), host.fileRules(this.#cwd));
  }

  close(): void {
    this.#opened?.map.close();
    this.#opened = undefined;
  }

  async #run(name: ToolName, given: unknown, cwd: string): Promise<Reply> {
    const root = projectRoot(cwd);
    const { host: served = plainHost } = this.#options;
    const host: Host = { ...served, stash: (text) => served.stash(text, root) };
    const tool = await TOOLS[name].load();
    const input = parseInput(shapeOf(tool), given);
    const config = loadConfig(cwd);
    const rules = host.fileRules(cwd);
    const budget = Number(input.budget ?? config.tools[tool.budget ?? 'budget']);
    const context: ToolContext = {
      cwd,
      root,
      config,
      host,
      isDenied: rules.isDenied,
      budget,
      tools: TOOLS,
      piped: this.#options.piped,
      map: () => this.#map(root, config, rules),
      target: (typed) => fromFolder(cwd, root, typed),
    };
    const {
      data,
      lines,
      isFitted,
      isPartial = false,
      hasFailed = false,
    } = await tool.run(input, context);
    const text = async () => (isFitted ? lines.join('\n') : fitBudget(lines, budget, host));
    return { data, isPartial, hasFailed, text };
  }

  /** A server keeps its map until a setting or a rule changes what may be in it. */
  async #map(root: string, { codemap, tools }: Config, rules: FileRules): Promise<CodeMap> {
    const { openCodeMap } = await import('@tf/codemap');
    const key = JSON.stringify([root, codemap]) + rules.key;
    if (this.#opened?.key === key) return this.#opened.map;
    this.close();
    const { roots = [], isServer, onProgress } = this.#options;
    const map = openCodeMap({
      roots: [root, ...[...roots, ...codemap.roots].map((one) => resolve(root, one))],
      ...mapOptions(codemap, rules.isDenied),
      watch: isServer && codemap.watch,
      patienceMs: isServer ? tools.patienceSeconds * 1000 : undefined,
      onProgress,
    });
    this.#opened = { key, map };
    return map;
  }
}
