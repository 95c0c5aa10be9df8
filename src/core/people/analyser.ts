import type { SourceDocument } from '../formats/segment';
import type { TargetLanguage } from '../languages/target-language';
import type { ReadResource } from '../resources';
import type { Analysis } from './analysis';
import { createRulings, keptMentions, type AnalysisOptions } from './choices/rulings';
import { findTagCues } from './choices/tags';
import { findTextCues } from './cues/text-cues';
import { loadEnglishLexicon } from './english/lexicon';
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
  analyse(document: SourceDocument, options?: AnalysisOptions): Analysis;
}

export function createAnalyser(parts: { read: ReadResource; language: TargetLanguage }): Analyser {
  const reader = createSegmentReader(loadEnglishLexicon(parts.read));
  return {
    analyse(document, options = {}) {
      const rulingOf = createRulings(document, options);

      // 1. Who is mentioned, and by which words.
      const syntaxes = document.segments.map((segment, index) => {
        const selection = reader.select(segment);
        const mentions = keptMentions(selection.mentions, document, index, rulingOf);
        return reader.parse({ ...selection, mentions });
      });
      const discourse = listReferences(syntaxes);
      const { references } = discourse;

      // 2. Which references may be the same person. Tags and decisions have no say in this.
      const grammar = linkByGrammar(discourse);
      const names = linkNames(references);
      const cues = findTextCues(discourse, names.surnames);
      const links = [...grammar, ...names.links, ...linkRepeats(references, grammar)];
      const pronounLinks = linkPronouns(discourse, mergeLinks(references, links, cues));

      // 3. People.
      const grouping = mergeLinks(references, [...pronounLinks, ...links], cues);

      // 4. Verdicts.
      const tags = findTagCues(document, discourse);
      return describePeople({ discourse, grouping, cues, tags, rulingOf }, parts.language);
    },
  };
}
