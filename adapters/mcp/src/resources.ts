import { type McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import type { Kit } from '@tf/kit';

interface Listed {
  notes: { id: number; kind: string }[];
}

const mimeType = 'text/plain';

/** Serves each saved note as `tforge://notes/ID`. */
export function registerNotes(server: McpServer, kit: Kit): void {
  const template = new ResourceTemplate('tforge://notes/{id}', {
    async list() {
      const { notes } = (await kit.call('memory notes', {})).data as Listed;
      const resources = notes.map(({ id, kind }) => ({
        uri: `tforge://notes/${id}`,
        name: `Note ${id}, ${kind}`,
      }));
      return { resources };
    },
  });
  server.registerResource('notes', template, { mimeType }, async ({ href: uri }, { id }) => {
    const reply = await kit.call('memory get', { id });
    return { contents: [{ uri, mimeType, text: await reply.text() }] };
  });
}
