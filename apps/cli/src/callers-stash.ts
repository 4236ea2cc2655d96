import { FileStash, ownStashFolder } from '@tf/engine/stash';
import { ADAPTERS } from './adapters.ts';

/** An agent would need approval to run `tforge show`, so its cuts go where it can read them. */
export function stashForCaller() {
  const [folder] = ADAPTERS.flatMap((adapter) => adapter.callersStashFolder() ?? []);
  const stash = new FileStash(folder ?? ownStashFolder());
  const fetchCall = (id: string) => (folder ? `Read ${stash.pathOf(id)}` : `run tforge show ${id}`);
  return { stash, fetchCall };
}
