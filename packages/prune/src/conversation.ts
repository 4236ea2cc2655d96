/** One tool call with its result. Sizes are in tokens. */
export interface Call {
  id: string;
  /** Its input and result together. */
  tokens: number;
  /** What removing it would free, net of its note. Zero or less for a call that cannot go. */
  frees: number;
  /** Files whose text it shows, by reading or by writing them. */
  views: { path: string; isWhole: boolean }[];
  /** Files that it changes. */
  changes: string[];
  /** What it tried to do. A later call with the same goal settles a failure. */
  goal: string;
  failed: boolean;
  /** It shows only how it differs from an earlier view of its file, or run of its command. */
  leansBack?: boolean;
}

/** One request's reply, and everything up to the next request. */
export interface Step {
  thinking: number;
  /** Prose, prompts and whatever else always stays. */
  other: number;
  calls: Call[];
  /** Something that must stay, such as a queued message, would be lost with one of its calls. */
  isAnchored: boolean;
}

export interface Policy {
  /** How many of the latest requests stay whole. A file that they change is being worked on. */
  keepRequests: number;
  isPinned(path: string): boolean;
}
