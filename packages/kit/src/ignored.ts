import { type CodeMap, CodeMapError } from '@tf/codemap';

/** Git still reports a tracked file that is ignored, and knows nothing of the map's own rules. */
export function isIgnored(map: CodeMap, path: string): boolean {
  try {
    map.locate(path);
    return false;
  } catch (error) {
    if (error instanceof CodeMapError) return true;
    throw error;
  }
}
