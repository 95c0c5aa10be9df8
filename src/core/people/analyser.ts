import type { SourceDocument } from '../formats/segment';
import type { TargetLanguage } from '../languages/target-language';
import type { ReadResource } from '../resources';
import type { Analysis } from './analysis';
import { createRulings, keptMentions, type AnalysisOptions } from './choices/rulings';
import { findTagCues } from './choices/tags';
import { choosePronounLinks, linkDescriptions, matchReferences } from './classifier/links';
import { createReviewer } from './classifier/personhood';
import type { Scores } from './classifier/scores';
import { cutWindows, type Window } from './classifier/windows';
import { findTextCues } from './cues/text-cues';
import { linkByGrammar } from './links/grammar';
import { linkNames } from './links/names';
import { linkPronouns } from './links/pronouns';
import { linkRepeats } from './links/repeats';
import { mergeLinks } from './merge';
import { describePeople } from './people';
import { listReferences } from './references';
import { createSegmentReader } from './segment-reader';

export type { AnalysisOptions };

export interface Analyser {
  /** Work on unchanged segments is cached, so one analyser should serve all documents and edits. */
  analyse(document: SourceDocument, options?: AnalysisOptions & { scores?: Scores }): Analysis;
  /** What the classifier has to read. The cues alone decide in a window that has no scores. */
  windowsOf(document: SourceDocument): Window[];
}

export function createAnalyser(parts: { read: ReadResource; language: TargetLanguage }): Analyser {
  const reader = createSegmentReader(parts.read);
  return {
    windowsOf: ({ segments }) => cutWindows(segments, segments.map(reader.select), reader.lexicon),

    analyse(document, { scores = [], ...options } = {}) {
      const rulingOf = createRulings(document, options);
      const review = createReviewer(scores);

      // 1. Who is mentioned, and by which words.
      const syntaxes = document.segments.map((segment, index) => {
        const selection = review(reader.select(segment), segment, index);
        const mentions = keptMentions(selection.mentions, document, index, rulingOf);
        return reader.parse({ ...selection, mentions });
      });
      const discourse = listReferences(syntaxes);
      const { references } = discourse;

      // 2. Which references may be the same person. Tags and decisions have no say in this.
      const grammar = linkByGrammar(discourse);
      const names = linkNames(references);
      const cues = findTextCues(discourse, names.surnames);
      const scored = matchReferences(scores, references);
      const repeats = linkRepeats(references, grammar);
      const links = [...grammar, ...names.links, ...repeats, ...linkDescriptions(scored)];
      const known = mergeLinks(references, links, cues);
      const pronounLinks = choosePronounLinks(scored, known, linkPronouns(discourse, known));

      // 3. People.
      const grouping = mergeLinks(references, [...pronounLinks, ...links], cues);

      // 4. Verdicts.
      const tags = findTagCues(document, discourse);
      return describePeople({ discourse, grouping, cues, tags, rulingOf }, parts.language);
    },
  };
}
