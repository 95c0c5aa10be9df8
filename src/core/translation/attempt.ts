import { overlaps, shiftSpan, type Span } from '../text/span';
import { completeLinks, editDraft, editLinked, relink, type Draft } from './draft';
import { UNKNOWN } from './engine';
import { rewrite } from './rewrite';
import type { Guidance, Steering } from './steering';
import { ask, type Steps } from './steps';
import { capitalise } from '../text/capitalise';
import { wordSet } from '../text/word-set';
import { findAll, findWhole, isCapitalised, type Word } from './words';

export interface Attempt {
  draft: Draft;
  finished: boolean;
}

export interface Approach extends Guidance {
  steering: Steering;
  beam: number;
}

/** Words that open sentences and are never names, so that a frame can take their capital. */
const OPENERS = wordSet(`a after all although am an and are as at be because before but can could
  dear did do does don for from had has have he how however if in is it let maybe my no not now of
  on once our please she since so sorry thank thanks that the then there these they this those to
  today was we were what when where which while who why will with would yes yesterday you your`);

const OUTPUT_WORD = new RegExp(`[\\p{L}\\p{M}${UNKNOWN}]+`, 'gu');
const FINAL_MARKS = /(?<![\s.,;:!?।])[\s.,;:!?।]*$/;

/** One question to the engine, its answer tidied but not judged. */
export function* attempt(text: string, approach: Approach): Steps<Attempt> {
  const { steering, beam, frame, choices } = approach;
  const lead = frame ? `${frame.source} ` : '';
  const body = frame
    ? text.replace(/^\p{L}+/u, (word) =>
        OPENERS.has(word.toLowerCase()) ? word.toLowerCase() : word,
      )
    : text;
  const tags = approach.tags?.map((tag) => ({ ...tag, ...shiftSpan(tag, lead.length) }));
  const question = { text: lead + body, prefix: frame?.target, tags, choices, beam };
  const output = yield* ask({ ...question, draft: approach.draft });
  const links = output.links
    .filter(({ source }) => source.start >= lead.length)
    .map((link) => ({ ...link, source: shiftSpan(link.source, -lead.length) }));
  let draft: Draft = { text: output.text, links, people: [], flags: [] };
  const prefix = frame && output.text.startsWith(frame.target) ? frame.target.length : 0;
  const start = output.text.length - output.text.slice(prefix).trimStart().length;
  draft = editDraft(draft, [{ start: 0, end: start, text: '' }]);
  draft = editDraft(
    draft,
    findAll(draft.text, OUTPUT_WORD)
      .map((word) => ({ ...word, text: steering.respell(word.text) }))
      .filter((word) => !draft.text.startsWith(word.text, word.start)),
  );
  draft = matchEnding(text, draft);
  const cased = isCapitalised(text) ? capitalise(draft.text) : draft.text;
  return {
    draft: { ...draft, text: cased, links: completeLinks(text, cased, draft.links) },
    finished: output.finished,
  };
}

/** A heading gets no full stop, and a question keeps its mark. */
function matchEnding(source: string, draft: Draft): Draft {
  const ending = FINAL_MARKS.exec(source)?.[0] ?? '';
  const written = FINAL_MARKS.exec(draft.text);
  if (!written) return draft;
  // English puts the stop inside a closing quote, and other languages put it outside.
  const closesQuote = (text: string) => /[.,!?]["”')]$/.test(text);
  if (closesQuote(source) || closesQuote(draft.text)) return draft;
  return editDraft(draft, [{ start: written.index, end: draft.text.length, text: ending }]);
}

/** Translates with the given words hidden behind marks, and puts them back where the marks land. */
export function* attemptHiding(
  text: string,
  hidden: readonly Word[],
  markOf: (number: number) => string,
  approach: Approach,
): Steps<Attempt> {
  let count = 0;
  const marks = hidden.map((word) => {
    let mark;
    while (text.includes((mark = markOf(++count))));
    return { word, mark };
  });
  const masked = rewrite(
    text,
    marks.map(({ word, mark }) => ({ ...word, text: mark })),
  );
  const tags = approach.tags?.map((tag) => ({ ...tag, ...masked.forward(tag) }));
  const { draft, finished } = yield* attempt(masked.text, { ...approach, tags });
  const edits = marks.flatMap(({ word, mark }) =>
    findWhole(draft.text, mark).map((place) => ({
      ...place,
      text: word.text,
      source: word,
    })),
  );
  return { draft: editLinked(relink(draft, masked), edits), finished };
}

/** The whole words that hold these spans, as "5th" holds "5". */
export function widenToWords(text: string, spans: readonly Span[]): Word[] {
  return findAll(text, /[\p{L}\p{N}_]+(?:(?:[.]|(?<=\d)[,:](?=\d))[\p{L}\p{N}_]+)*/gu).filter(
    (word) => spans.some((span) => overlaps(span, word)),
  );
}
