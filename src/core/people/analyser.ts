import { LRUCache } from 'lru-cache';
import { plainText } from '../formats/plain-text';
import type { SourceDocument } from '../formats/segment';
import type { TargetLanguage } from '../languages/target-language';
import type { ReadResource } from '../resources';
import type { Analysis, MarkedMention } from './analysis';
import {
  createRulings,
  keptMentions,
  locateDecisions,
  withDecidedWords,
  type AnalysisOptions,
} from './choices/rulings';
import { findTagCues } from './choices/tags';
import { choosePronounLinks, linkDescriptions, matchReferences } from './classifier/links';
import { createReviewer } from './classifier/personhood';
import type { Scores } from './classifier/scores';
import { cutWindows, type Window } from './classifier/windows';
import { memoise } from './collections';
import { findNoteCues } from './cues/note-cues';
import { findTextCues } from './cues/text-cues';
import { linkCopies } from './links/copies';
import { locateGroups } from './links/corrections';
import { linkByGrammar } from './links/grammar';
import { linkNames } from './links/names';
import { linkPronouns } from './links/pronouns';
import { linkRepeats } from './links/repeats';
import type { Mention } from './mention';
import { mergeLinks } from './merge';
import { describePeople } from './people';
import { PlaceMap } from './place-map';
import { listReferences } from './references';
import { segmentReaderFor } from './segment-reader';
import { findSpeakers } from './speakers';

export type { AnalysisOptions };

const CACHED_NOTES = 5000;

export interface Analyser {
  analyse(document: SourceDocument, options?: AnalysisOptions & { scores?: Scores }): Analysis;
  /** What the classifier has to read. The cues alone decide in a window that has no scores. */
  windowsOf(document: SourceDocument): Window[];
  /** Saves the next version of a document the work on the segments that an edit left as they were. */
  carryOver(earlier: SourceDocument, later: SourceDocument): void;
}

interface Parts {
  read: ReadResource;
  language: TargetLanguage;
  /** The user's own English nouns for people, in the singular. */
  roles?: readonly string[];
}

export function createAnalyser(parts: Parts): Analyser {
  const reader = segmentReaderFor(parts.read, parts.roles);
  const notes = new LRUCache<string, MarkedMention[]>({
    max: CACHED_NOTES,
    memoMethod: (note) => analyser.analyse(plainText.parse(note)).mentions,
  });
  const showsGender = memoise((mention: Mention) => parts.language.showsGender(mention));
  const analyser: Analyser = {
    windowsOf: ({ segments }) =>
      cutWindows(
        segments,
        segments.map((each) => reader.select(each)),
        reader.lexicon,
      ),

    carryOver: (earlier, later) => reader.carryOver(earlier.segments, later.segments),

    analyse(document, { scores = [], ...options } = {}) {
      const decided = locateDecisions(document, options.decisions);
      const rulingOf = createRulings(document, decided, options);
      const review = createReviewer(scores);

      // 1. Who is mentioned, and by which words.
      const syntaxes = document.segments.map((segment, index) => {
        const found = review(reader.select(segment), segment, index);
        const widened = withDecidedWords(segment, decided.inSegment(index), found.mentions);
        const selection =
          widened === segment ? found : review(reader.select(widened), widened, index);
        const mentions = keptMentions(selection.mentions, document, index, rulingOf);
        return reader.parse({ ...selection, mentions });
      });
      const discourse = listReferences(document.segments, syntaxes);
      const { references } = discourse;

      // 2. Which references may be the same person. Of the user's choices, only groups have a say.
      const groups = locateGroups(document, options.groups ?? [], references);
      const grammar = linkByGrammar(discourse);
      const names = linkNames(references);
      const noted = findNoteCues(document, discourse, (note) => notes.memo(note));
      const cues = [...findTextCues(discourse, names.surnames), ...noted];
      const scored = matchReferences(scores, discourse);
      const repeats = [...linkRepeats(references, grammar), ...linkCopies(document, discourse)];
      const links = [...grammar, ...names.links, ...repeats, ...linkDescriptions(scored)];
      const known = mergeLinks(references, links, cues, groups);
      const pronounLinks = choosePronounLinks(scored, known, linkPronouns(discourse, known));

      // 3. People.
      const grouping = mergeLinks(references, [...pronounLinks, ...links], cues, groups);

      // 4. Verdicts.
      const tags = findTagCues(document, discourse);
      const found = describePeople({ discourse, grouping, cues, tags, rulingOf }, showsGender);

      // 5. Speakers.
      const marked = new PlaceMap(groups.length > 0 ? found.mentions : []);
      const groupPeople = groups.map(
        ([one]) => one && marked.overlapping(one.segment, one)[0]?.person,
      );
      const context = { ...options, lexicon: reader.lexicon, groupPeople };
      return { ...found, speakers: findSpeakers(document, found.people, context) };
    },
  };
  return analyser;
}
