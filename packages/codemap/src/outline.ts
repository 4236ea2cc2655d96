export interface OutlineEntry {
  line: number;
  endLine: number;
  /** The signature, indented by its depth. */
  text: string;
}

export async function outline(_path: string, _text: string): Promise<OutlineEntry[] | undefined> {
  return undefined;
}
