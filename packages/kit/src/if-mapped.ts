import { CodeMapError } from '@tf/codemap';

/** A definition of another commit, or of an excluded file, need not be in the map. */
export async function ifMapped<Result>(query: Promise<{ results: Result[] }>): Promise<Result[]> {
  try {
    return (await query).results;
  } catch (error) {
    if (error instanceof CodeMapError) return [];
    throw error;
  }
}
