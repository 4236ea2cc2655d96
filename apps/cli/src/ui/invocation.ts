/** How the user ran tforge, for a hint that they can type. */
export function invocation(): string {
  if (process.env.npm_lifecycle_event === 'start') return 'npm start --';
  return process.env.npm_command === 'exec' ? 'npx tforge' : 'tforge';
}
