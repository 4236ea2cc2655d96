import { fileRules } from '@tf/claude-code/file-rules';
import type { Host } from '@tf/kit';

/** The adapters are heavy, so they are loaded only for an answer that needs a stash. */
export const cliHost: Host = {
  fileRules,
  async stash(text) {
    const { stash, fetchCall } = (await import('../callers-stash.ts')).stashForCaller();
    return fetchCall(stash.save(text));
  },
  async findStashed(fileName) {
    const { ADAPTERS } = await import('../adapters.ts');
    return ADAPTERS.flatMap((adapter) => adapter.findStashed(fileName));
  },
};

/** A client of the server may have no shell and no way to read files, but it has `show`. */
export const mcpHost: Host = {
  ...cliHost,
  async stash(text) {
    const { FileStash, ownStashFolder } = await import('@tf/engine/stash');
    return `call show with id ${new FileStash(ownStashFolder()).save(text)}`;
  },
};
