import { GENDERS } from '../core/gender';
import type { Party } from '../core/voices/voices';
import {
  DEFAULT_SETTINGS,
  MAX_CHAT_TIMEOUT,
  TARGET_LANGUAGES,
  type Settings,
} from '../protocol/settings';

type Role = Settings['romanian']['roles'][number];
type Check<T> = (value: unknown) => value is T;

const MAX_BEAM = 8;

const isWords = (value: unknown): value is string =>
  typeof value === 'string' && /\p{L}/u.test(value);
const isName = (value: unknown): value is string => typeof value === 'string' && /\S/.test(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const isTimeout = (value: unknown): value is number =>
  typeof value === 'number' && value > 0 && value <= MAX_CHAT_TIMEOUT;
const isSwitch = (value: unknown): value is boolean => typeof value === 'boolean';
const isBeam = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MAX_BEAM;
const isRole = (value: unknown): value is Role =>
  ['english', 'masculine', 'feminine'].every((key) => isWords(fieldOf(value, key)));

export function fieldOf(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
}

/** Settings are typed by hand. A wrong value gives way to its default, and is named in `problems`. */
export function validateSettings(section: unknown): { settings: Settings; problems: string[] } {
  const problems: string[] = [];
  const given = (name: string) => name.split('.').reduce(fieldOf, section) ?? undefined;
  const value = <T>(name: string, fallback: T, fits: Check<T>, expected: string): T => {
    const found = given(name);
    if (fits(found)) return found;
    if (found !== undefined) {
      problems.push(`The setting genus.${name} must be ${expected}, so its default is used.`);
    }
    return fallback;
  };
  const choice = <T extends string>(name: string, fallback: T, choices: readonly T[]): T => {
    const fits = (found: unknown): found is T => choices.some((each) => each === found);
    return value(name, fallback, fits, `one of ${choices.join(', ')}`);
  };
  const list = <T>(name: string, fits: Check<T>, expected: string): T[] => {
    const entries = value<unknown[]>(name, [], Array.isArray, 'a list');
    const wrong = entries.findIndex((entry) => !fits(entry));
    if (wrong >= 0) {
      problems.push(`Entry ${wrong + 1} of genus.${name} must be ${expected}, so it is left out.`);
    }
    return entries.filter(fits);
  };

  const gender = (party: Party) => choice(party, DEFAULT_SETTINGS[party], ['unset', ...GENDERS]);

  const { enable, ambiguousSeverity, model, chatServer, device, beam, romanian } = DEFAULT_SETTINGS;
  const settings: Settings = {
    enable: value('enable', enable, isSwitch, 'true or false'),
    targetLanguage: choice('targetLanguage', DEFAULT_SETTINGS.targetLanguage, TARGET_LANGUAGES),
    ambiguousSeverity: choice('ambiguousSeverity', ambiguousSeverity, [
      'hint',
      'information',
      'warning',
    ]),
    notPeople: list('notPeople', isWords, 'a word'),
    genericTerms: list('genericTerms', isWords, 'a word'),
    speaker: gender('speaker'),
    we: gender('we'),
    addressee: gender('addressee'),
    addressees: gender('addressees'),
    address: choice('address', DEFAULT_SETTINGS.address, ['unset', 'formal', 'informal']),
    csvSeparator: choice('csvSeparator', DEFAULT_SETTINGS.csvSeparator, [',', ';']),
    memories: list('memories', isName, 'a path'),
    glossaries: list('glossaries', isName, 'a path'),
    model: value('model', model, isName, 'the name or the folder of a model'),
    chatServer: {
      url: value('chatServer.url', chatServer.url, isText, 'an address').trim(),
      model: value('chatServer.model', chatServer.model, isText, 'a name').trim(),
      timeout: value(
        'chatServer.timeout',
        chatServer.timeout,
        isTimeout,
        `a number of seconds, up to ${MAX_CHAT_TIMEOUT}`,
      ),
    },
    device: choice('device', device, ['auto', 'cpu', 'gpu']),
    beam: value('beam', beam, isBeam, `a whole number from 1 to ${MAX_BEAM}`),
    romanian: {
      disputedFeminine: choice('romanian.disputedFeminine', romanian.disputedFeminine, [
        'title',
        'suffix',
      ]),
      roles: list('romanian.roles', isRole, 'an object with english, masculine and feminine'),
    },
  };
  return { settings, problems };
}
