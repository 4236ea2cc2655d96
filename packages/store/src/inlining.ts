/**
 * For a job of a few seconds on every core. With inlining, V8 spends longer optimising such a job's
 * code than the optimised code saves.
 */
export async function withoutInlining<Result>(job: () => Promise<Result>): Promise<Result> {
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--no-turbo-inlining');
  try {
    return await job();
  } finally {
    setFlagsFromString('--turbo-inlining');
  }
}
