// Loads the built plugins as OpenCode and OpenClaw do, and calls their hooks on request.
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

type Hook = (...args: unknown[]) => unknown;

const { openCodeHooks, registerOpenClaw } = createRequire(import.meta.url)(process.argv[2] ?? '');
const hooks = new Map<string, Hook>();
for (const [name, hook] of Object.entries<Hook>(openCodeHooks({ directory: process.cwd() })))
  hooks.set(`hook opencode ${name}`, hook);
registerOpenClaw({
  on: (name: string, hook: Hook) => hooks.set(`hook openclaw ${name}`, hook),
  registerAgentToolResultMiddleware: (hook: Hook) => hooks.set('hook openclaw result', hook),
});

for await (const line of createInterface({ input: process.stdin })) {
  const { method, params } = JSON.parse(line);
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const answer = method === 'list' ? [...hooks.keys()] : await hooks.get(method)?.(...params);
  const { user, system } = process.cpuUsage(cpu);
  const own = { wallMs: performance.now() - start, cpuMs: (user + system) / 1000 };
  // OpenCode's hooks answer by changing their last argument.
  console.log(JSON.stringify({ value: answer ?? params.at(-1), own }));
}
