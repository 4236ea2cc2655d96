import { callersStashFolder } from '@tf/claude-code/stashes';
import { FileStash, OwnStash } from '@tf/engine/stash';

/** An agent would need approval to run `tforge show`, so its cuts go where it can read them. */
export function stashForCaller() {
  const folder = callersStashFolder();
  const stash = folder ? new FileStash(folder) : new OwnStash(process.cwd());
  const fetchCall = (id: string) => (folder ? `Read ${stash.pathOf(id)}` : `run tforge show ${id}`);
  return { stash, fetchCall };
}
