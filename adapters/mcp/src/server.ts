import { McpServer, type ToolAnnotations } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { type Kit, onlyReads, type Profile, TOOLS, type ToolName, toolsBehind } from '@tf/kit';
import { endpointOf } from './endpoints.ts';
import { registerNotes } from './resources.ts';
import { askForRoots, workingFolder } from './roots.ts';
import { inputSchema } from './schema.ts';

export interface ServerOptions {
  kit: Kit;
  profile: Profile;
  version: string;
  /** The project was named, so the client's own folders do not move it. */
  isPinned?: boolean;
}

/** A hint that is left out means "may destroy" and "not idempotent", which is right for a writer. */
const annotationsFor = (names: ToolName[]): ToolAnnotations => ({
  readOnlyHint: onlyReads(names),
  openWorldHint: names.some((name) => TOOLS[name].effect === 'reaches'),
});

/** A server with a profile's tools, not yet connected. */
export async function createServer(options: ServerOptions): Promise<McpServer> {
  const { kit, profile, version, isPinned } = options;
  const start = kit.cwd;
  const server = new McpServer({ name: 'tforge', version });
  for (const [name, source] of Object.entries(profile)) {
    const { description, shape, route } = await endpointOf(source);
    const annotations = annotationsFor(toolsBehind(source));
    const config = { description, inputSchema: inputSchema(shape), annotations };
    // The SDK turns what is thrown into a result that is marked as an error.
    server.registerTool(name, config, async (given, context) => {
      const request = isPinned ? undefined : askForRoots(server, context);
      if (request) return request;
      const call = await route(given);
      kit.moveTo(workingFolder(start, context));
      const reply = await kit.call(...call);
      return { content: [{ type: 'text', text: await reply.text() }] };
    });
  }
  if (Object.values(profile).includes('memory recall')) registerNotes(server, kit);
  return server;
}

/** Serves on stdin and stdout. It resolves when the client closes stdin. */
export function serve(options: ServerOptions): Promise<void> {
  serveStdio(() => createServer(options));
  return new Promise((resolve) => process.stdin.once('end', resolve).once('close', resolve));
}
