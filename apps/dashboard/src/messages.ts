import type { QueryName } from './routes.ts';

export interface Progress {
  done: number;
  total: number;
}

/** From the server to a lane. */
export interface Question {
  id: number;
  name: QueryName;
  input: unknown;
  /** The project that it is about. */
  root: string;
}

export interface Answer {
  json: string;
  etag: string;
}

export type Reply = { id: number } & (
  | ({ type: 'answer' } & Answer)
  | ({ type: 'progress' } & Progress)
  | { type: 'fault'; message: string; isInput: boolean }
);
