/** A host that never closes stdin must not hold up the agent's call. */
const STDIN_DEADLINE_MS = 3000;

async function answer(input: string): Promise<void> {
  const { runHook } = await import('../classic/run.ts');
  const reply = runHook(input);
  if (reply) process.stdout.write(JSON.stringify(reply));
}

const chunks: Buffer[] = [];
const deadline = setTimeout(() => process.exit(0), STDIN_DEADLINE_MS);
process.stdin
  .on('data', (chunk: Buffer) => chunks.push(chunk))
  .on('end', () => {
    clearTimeout(deadline);
    void answer(Buffer.concat(chunks).toString());
  });

export {};
