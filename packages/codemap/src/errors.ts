export type Refusal =
  | 'unknown-symbol'
  | 'unknown-file'
  | 'outside'
  | 'denied'
  | 'unreadable'
  | 'bad-root'
  | 'too-many-files'
  | 'bad-query'
  | 'git'
  | 'closed';

/** A question that the map will not answer. The message names the cause and any suggestions. */
export class CodeMapError extends Error {
  override readonly name = 'CodeMapError';
  readonly code: Refusal;
  /** Names or paths that can be asked for instead. */
  readonly suggestions: readonly string[];

  constructor(code: Refusal, message: string, suggestions: readonly string[] = []) {
    super(suggestions.length > 0 ? `${message} Did you mean ${suggestions.join(', ')}?` : message);
    this.code = code;
    this.suggestions = suggestions;
  }
}
