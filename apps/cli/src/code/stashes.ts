import type { Host } from '@tf/kit';

/** The adapters are heavy, so they are loaded only for an answer that needs a stash. */
export const stashes: Pick<Host, 'stash' | 'findStashed'> = {
  async stash(text) {
    const { stash, fetchCall } = (await import('../callers-stash.ts')).stashForCaller();
    return fetchCall(stash.save(text));
  },
  async findStashed(fileName) {
    const { ADAPTERS } = await import('../adapters.ts');
    return ADAPTERS.flatMap((adapter) => adapter.findStashed(fileName));
  },
};
