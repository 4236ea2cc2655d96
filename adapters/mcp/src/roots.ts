import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  CLIENT_CAPABILITIES_META_KEY,
  inputRequired,
  inputResponse,
  type McpServer,
  type ServerContext,
} from '@modelcontextprotocol/server';

const KEY = 'roots';

/**
 * The request for the client's folders, if it has some and this call does not carry them. It is
 * made for each call, since Claude Code enters a worktree without telling its servers.
 */
export function askForRoots({ server }: McpServer, { mcpReq }: ServerContext) {
  const envelope: Record<string, unknown> = mcpReq.envelope ?? {};
  const abilities = envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities();
  const hasRoots = typeof abilities === 'object' && abilities !== null && KEY in abilities;
  if (!hasRoots || mcpReq.inputResponses) return undefined;
  return inputRequired({ inputRequests: { [KEY]: inputRequired.listRoots() } });
}

const isBelow = (path: string, folder: string): boolean => path.startsWith(folder + sep);

/** Where the client works now: in the folder that the server started in, unless it has left it. */
export function workingFolder(start: string, { mcpReq }: ServerContext): string {
  const response = inputResponse(mcpReq.inputResponses, KEY);
  const roots = (response.kind === 'roots' ? response.roots : [])
    .flatMap(({ uri }) => (uri.startsWith('file:///') ? [fileURLToPath(uri)] : []))
    .flatMap((folder) => (existsSync(folder) ? [realpathSync(folder)] : []));
  const [first = start] = roots;
  const isStillThere = roots.some((root) => root === start || isBelow(start, root));
  return isStillThere && !isBelow(first, start) ? start : first;
}
