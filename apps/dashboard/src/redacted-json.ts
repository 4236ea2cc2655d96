import { redact } from '@tf/store/redact';

export const redactedJson = (data: object): string =>
  JSON.stringify(data, (_, value) => (typeof value === 'string' ? redact(value) : value));
