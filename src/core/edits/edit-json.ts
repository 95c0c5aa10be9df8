import { InputError } from '../errors';
import { expect, isCount, isFields, isText, parseVersioned, type Fields } from '../stored-json';
import type { Edit } from './edit';

const VERSION = 1;

/** The content of a `.LANG.genus.json` file. Fields unknown to this version are carried along. */
export interface EditFile extends Fields {
  edits: Edit[];
}

/** Throws `InputError` for a damaged file and for one from a newer version. */
export function parseEdits(json: string): EditFile {
  if (json.trim() === '') return { edits: [] };
  const file = parseVersioned(json, VERSION);
  const edits = expect(file.edits, Array.isArray, '"edits"', 'a list').map(toEdit);
  const ids = new Set<string>();
  const twice = edits.findIndex(({ id }) => ids.size === ids.add(id).size);
  if (twice >= 0) throw new InputError(`edit ${twice + 1} has the "id" of an earlier one`);
  return { ...file, edits };
}

/** An edit keeps its place when it is changed, so that diffs stay small. */
export function serialiseEdits({ edits, ...others }: EditFile): string {
  const keyOf = ({ segment, sentence, id }: Edit) =>
    [segment, String(sentence).padStart(6), id].join('\0');
  const sorted = edits
    .map(({ source, target, confirmed, ...rest }) => ({ source, target, confirmed, ...rest }))
    .map((edit) => ({ edit, key: keyOf(edit) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ edit }) => edit);
  return `${JSON.stringify({ version: VERSION, ...others, edits: sorted }, null, 2)}\n`;
}

function toEdit(value: unknown, index: number): Edit {
  const name = `edit ${index + 1}`;
  const fields = expect(value, isFields, name, 'a JSON object');
  const field = <T>(key: string, fits: (value: unknown) => value is T, kind: string) =>
    expect(fields[key], fits, `"${key}" of ${name}`, kind);
  if ('key' in fields) field('key', isString, 'text');
  if ('confirmed' in fields) field('confirmed', isBoolean, 'true or false');
  if ('lookalike' in fields) field('lookalike', isNumber, 'a number');
  if ('people' in fields) field('people', isTextByName, 'an object of texts');
  if ('voices' in fields) field('voices', isTextByName, 'an object of texts');
  return {
    ...fields,
    id: field('id', isText, 'text'),
    saved: field('saved', isTime, 'a time'),
    source: field('source', isString, 'text'),
    target: field('target', isString, 'text'),
    segment: field('segment', isString, 'text'),
    sentence: field('sentence', isCount, 'a whole number'),
    before: field('before', isString, 'text'),
    after: field('after', isString, 'text'),
  };
}

const isString = (value: unknown): value is string => typeof value === 'string';
const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean';
const isNumber = (value: unknown): value is number => Number.isFinite(value);
const isTime = (value: unknown): value is string =>
  isString(value) && !Number.isNaN(Date.parse(value));
const isTextByName = (value: unknown): value is Record<string, string> =>
  isFields(value) && Object.values(value).every(isString);
