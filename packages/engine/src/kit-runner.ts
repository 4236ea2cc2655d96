/** Runs `tforge kit` with some input, and gives what it prints. It rejects if that fails or is late. */
export type RunKit = (args: string[], input: string, timeoutMs: number) => Promise<string>;

/** The kit is above the engine and far larger than a hook should load, so it runs in a process. */
export const kitRunner =
  (cliFile: () => string, cwd: string): RunKit =>
  async (args, input, timeoutMs) => {
    const { execFile } = await import('node:child_process');
    const options = { cwd, timeout: timeoutMs, maxBuffer: 2 ** 28, windowsHide: true };
    return new Promise((resolve, reject) => {
      const child = execFile(
        process.execPath,
        [cliFile(), 'kit', ...args],
        options,
        (error, stdout, stderr) => {
          // The error's own message quotes the arguments, which are the user's.
          if (!error) resolve(stdout);
          else
            reject(
              new Error(
                `kit ${args[0]} ${error.killed ? 'took too long' : 'failed'}. ${stderr}`.trim(),
              ),
            );
        },
      );
      // If it ends without reading, its exit says why.
      child.stdin?.on('error', () => {}).end(input);
    });
  };
