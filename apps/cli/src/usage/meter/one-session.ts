export const printSession = (..._a: unknown[]) => {};
