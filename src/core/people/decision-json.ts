import { GENDERS, type Gender } from '../gender';
import { expect, isCount, isFields, isText, parseVersioned, type Fields } from '../stored-json';
import { choicesFor, VOICE_KEYS, type Voices } from '../voices/voices';
import type { Anchor, Decision, Group, Ruling } from './decisions';

const VERSION = 1;
const RULINGS: readonly Ruling[] = ['feminine', 'masculine', 'both', 'generic', 'not-a-person'];

/** The content of a `.genus.json` file. Fields unknown to this version are carried along. */
export interface DecisionFile extends Fields {
  decisions: Decision[];
  voices?: Voices;
  /** By the label that the file gives them. */
  speakers?: Record<string, Gender>;
  /** Corrections of who is who. */
  groups?: Group[];
}

/** Throws `InputError` for a damaged file and for one from a newer version. */
export function parseDecisions(json: string): DecisionFile {
  if (json.trim() === '') return { decisions: [] };
  const file = parseVersioned(json, VERSION);
  const decisions = expect(file.decisions, Array.isArray, '"decisions"', 'a list');
  if (file.voices !== undefined) checkVoices(file.voices);
  if (file.speakers !== undefined) checkSpeakers(file.speakers);
  if (file.groups !== undefined) {
    expect(file.groups, Array.isArray, '"groups"', 'a list').forEach(checkGroup);
  }
  return { ...file, decisions: decisions.map(toDecision) };
}

/** The order depends on the decisions alone, so that diffs stay small. */
export function serialiseDecisions({ decisions, ...others }: DecisionFile): string {
  const sorted = decisions
    .map(({ term, ruling, anchor, ...unknown }) => ({ term, ruling, anchor, ...unknown }))
    .map((decision) => ({ decision, key: sortKey(decision) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ decision }) => decision);
  return `${JSON.stringify({ version: VERSION, ...others, decisions: sorted }, null, 2)}\n`;
}

function sortKey({ term, anchor }: Decision): string {
  const place = anchor && [anchor.sentence, anchor.segmentId, anchor.repeat, anchor.words];
  return [term.toLowerCase(), ...(place ?? []), anchor?.occurrence].join('\0');
}

function checkVoices(value: unknown): void {
  const voices = expect(value, isFields, '"voices"', 'a JSON object');
  for (const key of VOICE_KEYS.filter((each) => each in voices)) {
    const choices = choicesFor(key);
    const fits = (given: unknown): given is string => choices.some((each) => each === given);
    expect(voices[key], fits, `"${key}" in "voices"`, choices.join(' or '));
  }
}

function checkSpeakers(value: unknown): void {
  const isGender = (given: unknown): given is Gender => GENDERS.some((each) => each === given);
  const speakers = expect(value, isFields, '"speakers"', 'a JSON object');
  for (const [name, gender] of Object.entries(speakers)) {
    expect(gender, isGender, `"${name}" in "speakers"`, GENDERS.join(' or '));
  }
}

function checkGroup(value: unknown, index: number): void {
  const name = `group ${index + 1}`;
  const { mentions, speakers = [] } = expect(value, isFields, name, 'a JSON object');
  for (const each of expect(mentions, Array.isArray, `"mentions" of ${name}`, 'a list')) {
    toAnchor(each, `a mention of ${name}`);
  }
  for (const each of expect(speakers, Array.isArray, `"speakers" of ${name}`, 'a list')) {
    expect(each, isText, `a speaker of ${name}`, 'text');
  }
}

function toDecision(value: unknown, index: number): Decision {
  const name = `decision ${index + 1}`;
  const { anchor, ...fields } = expect(value, isFields, name, 'a JSON object');
  return {
    ...fields,
    term: expect(fields.term, isText, `"term" of ${name}`, 'a word'),
    ruling: expect(fields.ruling, isRuling, `"ruling" of ${name}`, `one of ${RULINGS.join(', ')}`),
    ...(anchor !== undefined && { anchor: toAnchor(anchor, `the anchor of ${name}`) }),
  };
}

function toAnchor(value: unknown, name: string): Anchor {
  const fields = expect(value, isFields, name, 'a JSON object');
  const text = (key: string) => expect(fields[key], isText, `"${key}" in ${name}`, 'text');
  const count = (key: string) =>
    expect(fields[key], isCount, `"${key}" in ${name}`, 'a whole number');
  if ('repeat' in fields) count('repeat');
  if ('after' in fields) text('after');
  if ('lookalike' in fields) {
    expect(fields.lookalike, isShare, `"lookalike" in ${name}`, 'a number from 0 to 1');
  }
  return {
    ...fields,
    segmentId: text('segmentId'),
    sentence: text('sentence'),
    words: text('words'),
    occurrence: count('occurrence'),
  };
}

const isShare = (value: unknown): value is number =>
  typeof value === 'number' && value >= 0 && value <= 1;
const isRuling = (value: unknown): value is Ruling => RULINGS.some((ruling) => ruling === value);
