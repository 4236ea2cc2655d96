import type { Options } from 'tsup';

export const usageParts = (_runtime: string): Options[] => [];
