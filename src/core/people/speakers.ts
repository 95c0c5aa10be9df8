import type { SourceDocument } from '../formats/segment';
import type { Gender } from '../gender';
import { isChosen, type Evidence, type Person, type Reading, type Speaker } from './analysis';
import type { AnalysisOptions } from './choices/rulings';
import { append, only } from './collections';
import { SURE } from './confidence';
import { readLabel } from './cues/label';
import { speakerOf } from './cues/notes';
import type { EnglishLexicon } from './english/lexicon';
import { nameKeyOf } from './english/spelling';
import { AMBIGUOUS } from './inference';
import { createListLookUp, isSomebodyElse } from './people-list';

interface Context extends AnalysisOptions {
  lexicon: EnglishLexicon;
  /** For each stored group, the index of the person whom its mentions belong to. */
  groupPeople: readonly (number | undefined)[];
}

/** Whoever the file names as speaking, in the order of their first words. */
export function findSpeakers(
  { segments }: SourceDocument,
  people: readonly Person[],
  { lexicon, groups = [], groupPeople, speakers: stored = {}, listed = [] }: Context,
): Speaker[] {
  const groupOf = new Map(
    groups.flatMap(({ speakers = [] }, index) => speakers.map((each) => [nameKeyOf(each), index])),
  );
  const found = new Map<string | number, { labels: Map<string, string>; segments: number[] }>();
  segments.forEach((segment, index) => {
    const label = speakerOf(segment);
    if (!label) return;
    const key = nameKeyOf(label);
    const who = groupOf.get(key) ?? key;
    const speaker = found.get(who) ?? {
      labels: new Map<string, string>(),
      segments: [] as number[],
    };
    if (!speaker.labels.has(key)) speaker.labels.set(key, label);
    speaker.segments.push(index);
    found.set(who, speaker);
  });
  if (found.size === 0) return [];

  const decided = new Map(
    Object.entries(stored).map(([name, gender]) => [nameKeyOf(name), gender]),
  );
  const inList = createListLookUp(listed);
  const namesake = createNamesakeFinder(people, lexicon);
  return [...found].map(([who, { labels, segments: own }]) => {
    const names = [...labels.values()];
    const [name = ''] = names;
    const shown = names.map((each) => readLabel(each, lexicon)).find(Boolean);
    const person = typeof who === 'number' ? groupPeople[who] : namesake(name, shown);
    const inText = person === undefined ? undefined : people[person];
    const entry = names.map(inList.name).find(Boolean);
    const isNamesake = entry && inText?.mentions.some((each) => isSomebodyElse(entry, each));
    const reading =
      chosen(
        [...labels.keys()].map((key) => decided.get(key)).find(Boolean),
        'A stored decision',
        name,
      ) ??
      (inText && isChosen(inText) && inText.gender !== 'both' ? inText : undefined) ??
      chosen(isNamesake ? undefined : entry?.gender, 'The list of people', name) ??
      infer(shown, inText);
    const { gender, sure, confidence, evidence } = reading;
    return { names, segments: own, person, gender, sure, confidence, evidence };
  });
}

function chosen(
  gender: Gender | 'both' | undefined,
  by: string,
  name: string,
): Reading | undefined {
  if (!gender || gender === 'both') return undefined;
  const explanation = `${by} marks the speaker “${name}” as ${gender}.`;
  return readingOf({ kind: 'decision', gender, confidence: 1, explanation });
}

function infer(shown: Evidence | undefined, inText: Reading | undefined): Reading {
  const readings = [shown && readingOf(shown), inText]
    .flatMap((each) => (each?.gender === 'feminine' || each?.gender === 'masculine' ? each : []))
    .sort((a, b) => b.confidence - a.confidence);
  return (only(readings.map(({ gender }) => gender)) && readings[0]) ?? AMBIGUOUS;
}

export function readingOf(evidence: Evidence): Reading {
  const { gender, confidence } = evidence;
  return { gender, sure: confidence >= SURE, confidence, evidence: [evidence] };
}

/** Finds the one person in the text who goes by a speaker's name, or by its first word. */
function createNamesakeFinder(people: readonly Person[], lexicon: EnglishLexicon) {
  const [byName, byFirstWord] = [new Map<string, number[]>(), new Map<string, number[]>()];
  people.forEach(({ mentions }, index) => {
    const names = mentions.filter(({ kind }) => kind === 'name').map(({ text }) => nameKeyOf(text));
    for (const name of new Set(names)) {
      append(byName, name, index);
      append(byFirstWord, name.split(' ')[0] ?? '', index);
    }
  });
  return (label: string, shown: Evidence | undefined): number | undefined => {
    const all = nameKeyOf(label).split(' ');
    const words = all.length > 1 && lexicon.title(all[0] ?? '') ? all.slice(1) : all;
    const [first = ''] = words;
    const candidates =
      words.length === 1
        ? [...(byName.get(first) ?? []), ...(byFirstWord.get(first) ?? [])]
        : (byName.get(words.join(' ')) ?? byName.get(first) ?? []);
    // "MRS HILL" is not Mr Hill.
    const fits = (index: number) =>
      shown?.kind !== 'title' ||
      people[index]?.mentions.every(
        ({ title, ownGender }) => (title?.gender ?? ownGender ?? shown.gender) === shown.gender,
      );
    return only(candidates.filter(fits));
  };
}
