import type { Options } from 'tsup';

export const codeParts = (_runtime: string): Options[] => [];
