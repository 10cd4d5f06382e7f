export const EXIT = { success: 0, badInput: 1, badUsage: 2 } as const;

/** A mistake in the command line itself. */
export class UsageError extends Error {}
