import { readAppleGender } from '../../evaluation/corpora/apple-gender';
import { readLines } from '../../evaluation/corpora/files';
import { readGum } from '../../evaluation/corpora/gum';
import { readLitBank } from '../../evaluation/corpora/litbank';
import { readGest } from '../../evaluation/corpora/parallel';
import { sample, seededPicker } from '../../evaluation/corpora/seeded';
import { readWinoBias } from '../../evaluation/corpora/winobias';
import { GENDERED_PRONOUN, withTag } from '../../evaluation/corpora/words';
import { createMarker, type Marker } from '../../evaluation/people/marker';
import { GENDERS, type Gender } from '../../src/core/gender';
import { createLanguage } from '../../src/core/languages';
import { areGenderTwins } from '../../src/core/languages/ro/steering/twins';
import { isOpenQuestion } from '../../src/core/people/analysis';
import type { Span } from '../../src/core/text/span';
import type { Engine } from '../../src/core/translation/engine';
import { planSentences } from '../../src/core/translation/plan';
import type { TranslatedSentence } from '../../src/core/translation/sentence';
import { createSentenceTranslator } from '../../src/core/translation/translator';
import { pairWords } from '../../src/core/translation/word-diff';
import { readResource } from '../../src/host/resources';
import type { Pair } from './pair';
import { isForTraining, sentencesOf, type Text } from './sentences';

/** One English sentence in each gender, and the person who changes. */
interface Candidate extends Record<Gender, { text: string; person: Span }> {
  source: string;
  group: string;
}

const COUNTS = { winobias: 150, gate: 230, gum: 110, litbank: 70, ewt: 110, gest: 90 };
const AT_ONCE = 48;

/** Twins that the untrained model makes with stand-ins, if neither has a flag or another change. */
export async function standInTwins(dataFolder: string, engine: Engine): Promise<Pair[]> {
  const mark = createMarker(undefined);
  const translator = createSentenceTranslator({
    engine,
    language: createLanguage('ro', readResource),
  });
  const candidates = sample(await candidatesOf(dataFolder, mark), Infinity);
  const pairs: Pair[] = [];
  for (let start = 0; start < candidates.length; start += AT_ONCE) {
    const planned = [];
    for (const candidate of candidates.slice(start, start + AT_ONCE)) {
      const jobs = [];
      for (const gender of GENDERS) {
        const { text, person } = candidate[gender];
        const { document, analysis } = await mark(withTag(text, person, gender));
        jobs.push(...planSentences(document, analysis).map(({ job }) => job));
      }
      if (jobs.length === GENDERS.length) planned.push({ candidate, jobs });
    }
    const results = await translator.translate(planned.flatMap(({ jobs }) => jobs));
    for (const { candidate } of planned) {
      pairs.push(...toPairs(candidate, results.splice(0, GENDERS.length)));
    }
  }
  return pairs;
}

function toPairs({ source, group, ...texts }: Candidate, results: TranslatedSentence[]): Pair[] {
  const [one, other] = results.map((each) => ({ ...each, text: each.target.text, links: [] }));
  const isFlagged = results.some(({ flags }) => flags.some(({ kind }) => kind !== 'undecided'));
  if (!one || !other || isFlagged || one.text === other.text) return [];
  const isReworded = pairWords(one, other, areGenderTwins).some(
    ({ kind, a, b }) =>
      kind === 'other' || (kind === 'unpaired' && ((a ?? b)?.text.length ?? 0) > 3),
  );
  if (isReworded) return [];
  return GENDERS.map((gender, index) => ({
    ...{ source, group, english: texts[gender].text },
    tags: [{ start: texts[gender].person.start, end: texts[gender].person.end, gender }],
    romanian: results[index]?.target.text ?? '',
  }));
}

async function candidatesOf(dataFolder: string, mark: Marker): Promise<Candidate[]> {
  const ewt = ['dev', 'test']
    .flatMap((part) => readLines(dataFolder, 'ud-english-ewt', `en_ewt-ud-${part}.conllu`))
    .flatMap((line) => /^# text = (.*)/.exec(line)?.[1] ?? []);
  const alone = (text: string): Text => ({ group: text, text });
  const gate = readAppleGender(dataFolder).filter(({ group }) => group.startsWith('apple-gate'));
  return [
    ...sample(winoBiasTwins(dataFolder), COUNTS.winobias),
    ...(await withOpenPerson('gate', gate, mark)),
    ...(await withOpenPerson('gum', readGum(dataFolder), mark)),
    ...(await withOpenPerson('litbank', readLitBank(dataFolder), mark)),
    ...(await withOpenPerson('ewt', ewt.map(alone), mark)),
    ...sample(withSpeaker(readGest(dataFolder).map(alone)), COUNTS.gest),
  ];
}

function winoBiasTwins(dataFolder: string): Candidate[] {
  const texts = readWinoBias(dataFolder).filter(isForTraining);
  const blind = (text: string) => text.replace(GENDERED_PRONOUN, '');
  const women = new Map(
    texts.filter(({ referent }) => referent.gender === 'feminine').map((t) => [blind(t.text), t]),
  );
  return texts.flatMap(({ group, text, referent }) => {
    const twin = women.get(blind(text));
    if (referent.gender !== 'masculine' || !twin) return [];
    const feminine = { text: twin.text, person: twin.referent };
    return [{ source: 'winobias', group, masculine: { text, person: referent }, feminine }];
  });
}

async function withOpenPerson(source: keyof typeof COUNTS, texts: Text[], mark: Marker) {
  const candidates: Candidate[] = [];
  const sentences = texts
    .filter(isForTraining)
    .flatMap(sentencesOf)
    .filter(({ text }) => isPlain(text) && text.search(GENDERED_PRONOUN) < 0);
  for (const { group, text } of sample(sentences, Infinity)) {
    if (candidates.length === COUNTS[source]) break;
    const { mentions } = await mark(text);
    const open = mentions.filter((each) => each.kind === 'noun' && isOpenQuestion(each));
    if (open.length === 0) continue;
    const twin = { text, person: seededPicker(text)(open) };
    candidates.push({ source, group, masculine: twin, feminine: twin });
  }
  return candidates;
}

function withSpeaker(texts: Text[]): Candidate[] {
  return texts.filter(isForTraining).flatMap(({ group, text }) => {
    const start = text.search(/\bI(?:'m| am| was| have been|'ve been| feel| felt| became)\b/);
    const twin = { text, person: { start, end: start + 1 } };
    return start >= 0 && isPlain(text)
      ? [{ source: 'gest', group, masculine: twin, feminine: twin }]
      : [];
  });
}

/** A whole sentence of moderate length that reaches the model as it is. */
function isPlain(text: string): boolean {
  return /^[A-Z][A-Za-z\d ,'-]{20,140}[.?!]$/.test(text) && !/[A-Z]{3}| [,']/.test(text);
}
