import { OwnStash } from '@tf/engine/stash';

export type Access = 'read' | 'edit';

/** Whether the user's rules for their agent keep it from a file, given by its full path. */
export type IsDenied = (access: Access, file: string) => boolean;

export interface FileRules {
  isDenied: IsDenied;
  /** Changes whenever the rules do. */
  key: string;
}

/** What the tools need from the program that serves them. */
export interface Host {
  /** The rules as they are now. It is asked once for each call. */
  fileRules(cwd: string): FileRules;
  /** Keeps some text of a project's, and returns the call that shows it. */
  stash(text: string, root?: string): Promise<string>;
  /** The stash files of this name, in any session. */
  findStashed(fileName: string): Promise<string[]>;
}

/** No agent's rules or sessions. Its caller may have no shell and no files, but it has `show`. */
export const plainHost: Host = {
  fileRules: () => ({ isDenied: () => false, key: '' }),
  stash: async (text, root = process.cwd()) => `call show with id ${new OwnStash(root).save(text)}`,
  findStashed: async () => [],
};
