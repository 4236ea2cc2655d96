/** `symbol` is `NAME`, `Type.name`, `path#NAME` or `path:LINE`, and must name one definition. */
export type Edit =
  /** Keeps the doc comment, decorators and modifiers that `text` does not have. */
  | { op: 'replace'; symbol: string; text: string }
  /** Replaces `old`, which must stand once in the definition. */
  | { op: 'lines'; symbol: string; old: string; text: string }
  | { op: 'before' | 'after'; symbol: string; text: string }
  /** Adds `text` after a type's last field. */
  | { op: 'field'; symbol: string; text: string }
  /** Moves a top-level definition to the file `to`, and updates imports. */
  | { op: 'move'; symbol: string; to: string };

export type EditOf<Op extends Edit['op']> = Edit & { op: Op };

/** A definition that an edit made or changed. */
export interface Outcome {
  file: string;
  qualifiedName: string;
  /** What the caller did not ask for, and should know. */
  remarks?: string[];
}

/** An edit that was not made. No file has changed. */
export class EditError extends Error {
  override readonly name = 'EditError';
}
