import type { Settings } from './schema.ts';

/** Something to show a worker. Paths are relative to the project, with forward slashes. */
export type Ref =
  | { kind: 'file'; path: string; lines?: [from: number, to: number] }
  | { kind: 'symbol'; path?: string; name: string };

export type FileRef = Extract<Ref, { kind: 'file' }>;

export interface Task extends Settings {
  id: string;
  title?: string;
  spec: string;
  files: FileRef[];
  reads: Ref[];
  deps: string[];
  verify?: string;
  /** Whether its check runs in a throw-away copy of the project. */
  isIsolated: boolean;
  /** The task as it was written, in a form that ignores layout and the order of keys. */
  definition: string;
}

export interface Problem {
  /** Such as `tasks[2].deps[0]`. */
  place: string;
  /** The id of the task that it is in. */
  task?: string;
  line: number;
  message: string;
}

export interface Plan {
  /** The project: the folder that holds `.forge`. */
  root: string;
  goal: string;
  context: Ref[];
  /** Each comes after all that it depends on. */
  tasks: Task[];
  /** The final check, and the settings of the workers that repair it. */
  final?: Settings & { verify: string; isIsolated: boolean };
  /** More files and folders that those workers must leave alone. */
  protect: string[];
  budgetUsd?: number;
  warnings: Problem[];
}

export const pathsOf = (refs: readonly Ref[]): string[] => refs.flatMap((ref) => ref.path ?? []);

/** Every file that the plan names. */
export const namedPaths = ({ context, tasks }: Plan): string[] =>
  pathsOf([...context, ...tasks.flatMap((task) => [...task.files, ...task.reads])]);
