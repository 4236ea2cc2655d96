import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { type Sandbox, TFORGE } from '../harness/sandbox.ts';
import { costOfCall } from './timing.ts';

/** Starts the MCP server on a sandbox's project. A call throws if the tool reports an error. */
export async function connect(sandbox: Sandbox, profile = 'default', env = {}) {
  const client = new Client({ name: 'bench', version: '1' });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [TFORGE, 'mcp', '--profile', profile],
    cwd: sandbox.project,
    env: { ...sandbox.env, ...env },
  });
  const timed = (work: () => Promise<string>) => costOfCall(() => transport.pid ?? undefined, work);
  const start = await timed(() => client.connect(transport).then(() => ''));
  async function call(name: string, input: Record<string, unknown>): Promise<string> {
    const { content, isError } = await client.callTool({ name, arguments: input });
    const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('');
    if (isError) throw new Error(text);
    return text;
  }
  return {
    start,
    call: (name: string, input: Record<string, unknown>) => timed(() => call(name, input)),
    close: () => client.close(),
  };
}
