/** Bad input or usage. The message names the cause; the command line exits with 2. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A model or engine failed. The message says what to do; the command line exits with 3. */
export class EngineError extends Error {
  override name = 'EngineError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
