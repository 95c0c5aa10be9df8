import type { SourceDocument } from '../formats/segment';
import type { Glossary } from '../glossary/glossary';
import { baseLanguage } from '../languages/plurals';
import type { Place } from '../people/analysis';
import { shiftSpan } from '../text/span';
import type { VoicedAnalysis } from '../voices/binder';
import type { Settled } from './settle';
import { reviewSettled } from './write';

/** Something in a finished translation for the user to look at. */
export interface Finding {
  place: Place;
  /** A `note` is a question that is still open; a `warning` is something that went wrong. */
  level: 'warning' | 'note';
  message: string;
}

interface Context {
  analysis?: VoicedAnalysis;
  glossary?: Glossary;
  /** As it is given to `writeSettled`. */
  language?: string;
}

/** The flags of a document's targets, its missing terms, and what its format has to say. */
export function listFindings(
  document: SourceDocument,
  settled: readonly Settled[],
  { analysis, glossary, language }: Context,
): Finding[] {
  const indexOf = new Map(document.segments.map(({ id }, index) => [id, index]));
  const remarks = reviewSettled(document, settled, language).map(({ segment, message }) =>
    warning({ segment: indexOf.get(segment) ?? 0, start: 0, end: 1 }, message),
  );
  const terms = settled.flatMap(({ origin, job, target, segment, span }) =>
    (origin !== 'locked' && glossary
      ? glossary.termsIn(job.source.text, target?.text)
      : []
    ).flatMap(({ source, problem }) =>
      problem ? warning({ ...shiftSpan(source, span.start), segment }, problem) : [],
    ),
  );
  return [...flagFindings(settled, analysis), ...terms, ...remarks];
}

/** The language that a bilingual file is meant for, if that is not the one at hand. */
export function otherLanguageOf(document: SourceDocument, language: string): string | undefined {
  const declared = document.languages?.target;
  // A template often names English on both sides.
  return ['', 'en', language].includes(baseLanguage(declared ?? '')) ? undefined : declared;
}

export function describeOrphans(count: number): string {
  const edits = count === 1 ? 'A stored edit is' : `${count} stored edits are`;
  return `${edits} not used, as the source has changed. The side-by-side view lists such edits.`;
}

function warning(place: Place, message: string): Finding {
  return { place, level: 'warning', message };
}

/**
 * An undecided person is one question, so only the first mention is noted. The role of a party
 * who is not set is left to the question about that party.
 */
function flagFindings(settled: readonly Settled[], analysis?: VoicedAnalysis): Finding[] {
  const noted = new Set<number>();
  return settled.flatMap(({ segment, span, mentions, flags, unset }) =>
    flags.flatMap(({ kind, message, person }): Finding[] => {
      const mention = person === undefined ? undefined : mentions[person];
      if (kind === 'undecided' && mention) {
        const party = analysis?.roles.get(mention);
        if ((party && unset?.includes(party)) || noted.has(mention.person)) return [];
        noted.add(mention.person);
      }
      const level = kind === 'undecided' ? 'note' : 'warning';
      return [{ place: mention ?? { ...span, segment }, level, message }];
    }),
  );
}
