import type { Segment, SourceDocument } from '../formats/segment';
import type { GenderChoice } from '../gender';
import { isOpenQuestion, type Analysis, type MarkedMention } from '../people/analysis';
import { sliceRichText } from '../text/rich-text';
import type { Span } from '../text/span';
import type { VoicedAnalysis } from '../voices/binder';
import type { PlannedSentence, SentenceJob, SentencePerson } from './sentence';

/** Lists a document's sentences in order. With no analysis they carry no people. */
export function planSentences(
  document: SourceDocument,
  analysis?: Analysis & Partial<VoicedAnalysis>,
): PlannedSentence[] {
  const mentionsBySegment = document.segments.map((): MarkedMention[] => []);
  for (const mention of analysis?.mentions ?? []) mentionsBySegment[mention.segment]?.push(mention);
  return document.segments.flatMap((segment, index) =>
    planSegment(segment, index, mentionsBySegment[index] ?? [], analysis?.voices?.[index]),
  );
}

/** The same job with one person's gender settled, to show a variant. */
export function withGender(job: SentenceJob, person: number, gender: GenderChoice): SentenceJob {
  const settle = (each: SentencePerson, index: number): SentencePerson =>
    index === person ? { ...each, gender, undecided: false, chosen: true } : each;
  return { ...job, people: job.people.map(settle) };
}

function planSegment(
  segment: Segment,
  index: number,
  all: MarkedMention[],
  voiced: VoicedAnalysis['voices'][number] = [],
): PlannedSentence[] {
  const sources = sliceRichText(segment, segment.sentences);
  let unplaced = 0;
  return segment.sentences.flatMap((span, position) => {
    const mentions: MarkedMention[] = [];
    for (let next; (next = all[unplaced]) && next.start < span.end; unplaced++) mentions.push(next);
    const people = mentions.map((mention) => toSentencePerson(mention, span));
    const source = sources[position];
    const voices = voiced[position];
    if (!source) return [];
    return [{ segment: index, span, job: { source, people, ...(voices && { voices }) }, mentions }];
  });
}

function toSentencePerson(mention: MarkedMention, sentence: Span): SentencePerson {
  const { kind, text, lemma, number, possessive, category, ownGender, gender } = mention;
  return {
    start: Math.max(mention.start, sentence.start) - sentence.start,
    end: Math.min(mention.end, sentence.end) - sentence.start,
    ...{ kind, text, lemma, number, possessive, category, ownGender, gender },
    undecided: isOpenQuestion(mention),
    chosen: mention.evidence.some(({ kind }) => kind === 'tag' || kind === 'decision'),
  };
}
