import { stringify } from 'csv-stringify/sync';
import type { SourceDocument } from '../../formats/segment';
import type { VoicedAnalysis } from '../../voices/binder';
import { isOpenQuestion, type Place } from '../analysis';
import { listCast, type CastMember } from '../cast/cast';
import { excerptOf } from '../cast/excerpt';
import { idOfMention } from '../cast/ids';

/** One row of the sheet that goes to the client. */
export interface Question {
  person: string;
  /** Their sentence, with their words in `MARKS`. */
  context: string;
  /** Further sentences about them, and what the text suggests. */
  more: string;
  where: string;
  file: string;
  id: string;
}

export const MARKS = ['[[', ']]'] as const;

/** Whoever reads the sheet has only these to go by. */
const HEADINGS = {
  person: 'Person',
  answer: 'Answer (F or M)',
  context: 'Context',
  more: 'More context',
  where: 'Where',
  file: 'File',
  id: 'ID',
};

const REACH = 400;
const MOST_SENTENCES = 3;

/** The people whose gender is open, in the order of the document. */
export function listQuestions(
  document: SourceDocument,
  analysis: VoicedAnalysis,
  file: string,
): Question[] {
  const whereOf = ({ segment }: Place) => {
    const { key, block } = document.segments[segment] ?? {};
    return key ? `${block === 'cue' ? 'cue' : 'key'} ${key}` : `paragraph ${segment + 1}`;
  };
  const quote = (place: Place) => {
    const { before, words, after } = excerptOf(document, place, REACH);
    return `“${before}${MARKS[0]}${words}${MARKS[1]}${after}”`;
  };
  return listCast(document, analysis)
    .filter(({ standing }) => standing === 'open')
    .flatMap((member) => {
      const [first, ...others] = placesToShow(member);
      if (!first) return [];
      const { label, speaker, party, gender, evidence } = member;
      const likely = gender !== 'ambiguous' && `Probably ${gender}. ${evidence[0]?.explanation}`;
      const more = [...new Set(others.slice(0, MOST_SENTENCES - 1).map(quote)), likely];
      const question = {
        person: speaker ? `${label} (speaker)` : label,
        context: quote(first),
        more: more.filter(Boolean).join(' '),
        where: whereOf(first),
        file,
        id: (speaker ?? party) ? member.id : idOfMention(document, first),
      };
      return { first, question };
    })
    .sort(({ first: a }, { first: b }) => a.segment - b.segment || a.start - b.start)
    .map(({ question }) => question);
}

function placesToShow({ mentions, lines, speaker }: CastMember): Place[] {
  const open = mentions.filter(isOpenQuestion);
  const others = mentions.filter((each) => !isOpenQuestion(each));
  return speaker ? [...lines, ...open, ...others] : [...open, ...lines, ...others];
}

/** To be saved as UTF-8. Excel needs the byte order mark, and would run a cell that starts with "=". */
export function writeQuestions(questions: readonly Question[], separator = ','): string {
  return stringify([...questions], {
    bom: true,
    delimiter: separator,
    header: true,
    columns: HEADINGS,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
