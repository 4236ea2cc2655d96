import { useState } from 'preact/hooks';
import type { WriteName } from '../../src/routes.ts';
import { useParam } from '../address.ts';
import { type InputOf, type OutputOf, write } from './request.ts';

/** `send` gives nothing if the server refused, and then `error` says why. */
export function useWrite<Name extends WriteName>(name: Name) {
  const [folder] = useParam('folder');
  const [error, setError] = useState<string>();
  async function send(input: InputOf<Name>): Promise<OutputOf<Name> | undefined> {
    setError(undefined);
    return write(name, input, folder).catch((fault: Error) => void setError(fault.message));
  }
  return { send, error };
}
