import type { SourceDocument } from '../../formats/segment';
import type { TargetLanguage } from '../../languages/target-language';
import type { Span } from '../../text/span';
import type { PlannedSentence } from '../../translation/sentence';
import type { Passage } from '../passage';
import { alignSentences } from './beads';
import { profileOfSource, profilesOfTarget } from './profiles';

/** Sentences of the source and the stretch that translates them. One of the two may be missing. */
export interface Alignment {
  sentences: PlannedSentence[];
  target?: { passage: Passage; span: Span };
}

export interface Sides {
  source: SourceDocument;
  sentences: readonly PlannedSentence[];
  passages: readonly Passage[];
  /** The passages are the source's own targets. */
  isBilingual: boolean;
  language: TargetLanguage;
}

/** A block that is one sentence on one side is one pair, up to this many on the other. */
const MOST_MERGED = 4;

/** By segment in a bilingual file, by key in a catalogue, and otherwise by order and likeness. */
export function align(sides: Sides): Alignment[] {
  const { source, sentences, passages, isBilingual } = sides;
  const isKeyed = ({ key, block }: Pick<Passage, 'key' | 'block'>) =>
    key !== undefined && block === 'message';
  if (!isBilingual && !(source.segments.every(isKeyed) && passages.every(isKeyed)))
    return alignRun(sides);
  const groups = new Map<
    string | number | undefined,
    { sentences: PlannedSentence[]; passages: Passage[] }
  >();
  const groupOf = (segment: number, key?: string) => {
    const name = isBilingual ? segment : key;
    const group = groups.get(name) ?? { sentences: [], passages: [] };
    groups.set(name, group);
    return group;
  };
  for (const each of sentences)
    groupOf(each.segment, source.segments[each.segment]?.key).sentences.push(each);
  for (const each of passages) groupOf(each.segment, each.key).passages.push(each);
  return [...groups.values()].flatMap((group) => alignRun({ ...sides, ...group }));
}

function alignRun({ source, sentences, passages, language }: Sides): Alignment[] {
  const targets = passages.flatMap((passage) =>
    passage.sentences.map((span) => ({ passage, span })),
  );
  const joined = (from: number, to: number): Alignment['target'] => {
    const [first, last] = [targets[from], targets[to - 1]];
    if (!first || !last || from === to) return undefined;
    return { passage: first.passage, span: { start: first.span.start, end: last.span.end } };
  };
  const isOneBlock = passages.length <= 1 && sentences[0]?.segment === sentences.at(-1)?.segment;
  const [fewer, more] = [sentences.length, targets.length].sort((a, b) => a - b);
  if (isOneBlock && fewer === 1 && (more ?? 0) <= MOST_MERGED) {
    return [{ sentences: [...sentences], target: joined(0, targets.length) }];
  }
  const profiles = sentences.map((sentence, index) => {
    const opens = sentences[index - 1]?.segment !== sentence.segment;
    return profileOfSource(
      sentence,
      opens ? source.segments[sentence.segment]?.block : undefined,
      language,
    );
  });
  return alignSentences(profiles, passages.flatMap(profilesOfTarget)).map((bead) => ({
    sentences: sentences.slice(...bead.source),
    target: joined(...bead.target),
  }));
}
