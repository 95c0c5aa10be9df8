import { InputError, messageOf } from './errors';

export type Fields = Record<string, unknown>;

/** The fields of a stored file. Throws `InputError` if it is damaged or from a newer version. */
export function parseVersioned(json: string, newest: number): Fields {
  const file = expect(parseJson(json), isFields, 'the file', 'a JSON object');
  const version = expect(file.version, isCount, '"version"', 'a whole number');
  if (version > newest) {
    throw new InputError(
      `it has version ${version}, and this Genus reads up to version ${newest}; update Genus`,
    );
  }
  return file;
}

/** Whether a file holds anything beside its version and the named fields. */
export function holdsOtherFields(file: Fields, named: readonly string[]): boolean {
  return Object.entries(file).some(
    ([key, value]) => key !== 'version' && !named.includes(key) && value !== undefined,
  );
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    const conflict = /^<{7} /m.test(json);
    const detail = messageOf(error).replace(/\s+/g, ' ');
    throw new InputError(
      conflict ? 'it holds a merge conflict' : `it is not valid JSON (${detail})`,
    );
  }
}

export function expect<T>(
  value: unknown,
  fits: (value: unknown) => value is T,
  name: string,
  kind: string,
): T {
  if (!fits(value)) throw new InputError(`${name} must be ${kind}`);
  return value;
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isText = (value: unknown): value is string =>
  typeof value === 'string' && /\S/.test(value);
export const isCount = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 0;
