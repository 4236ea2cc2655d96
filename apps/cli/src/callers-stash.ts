import { callersStashFolder } from '@tf/claude-code/stashes';
import { FileStash, ownStashFolder } from '@tf/engine/stash';

/** An agent would need approval to run `tforge show`, so its cuts go where it can read them. */
export function stashForCaller() {
  const folder = callersStashFolder();
  const stash = new FileStash(folder ?? ownStashFolder());
  const fetchCall = (id: string) => (folder ? `Read ${stash.pathOf(id)}` : `run tforge show ${id}`);
  return { stash, fetchCall };
}
