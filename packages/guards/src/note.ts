/** Opens every line that tforge puts among a tool's own. */
export const NOTE_OPENING = '[tforge: ';

export const note = (text: string): string => `${NOTE_OPENING}${text}]`;
