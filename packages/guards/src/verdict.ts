/** No guard approves a call: it passes the call on to the host's own rules, or refuses it. */
export type Verdict =
  | { type: 'pass' }
  | {
      type: 'refuse';
      guard: string;
      reason: string;
      /** The same call passes when it is repeated. */
      isOnce: boolean;
      /** What it is refused once for, where that is not what the call tries to do. */
      subject?: string;
    };

export const PASS: Verdict = { type: 'pass' };
