import type { AddressSighting } from '../../../check/proofreader';
import type { Replacement } from '../../../text/span';
import type { Address } from '../../../voices/voices';
import { isYou } from '../../parties';
import { withEnding } from '../endings';
import { agreeingInClause } from '../grammar/agreement';
import { parse } from '../grammar/clauses';
import { GENITIVES } from '../grammar/closed';
import { isIn, type Word } from '../grammar/words';
import type { Lexicon } from '../lexicon';
import type { Verb } from '../lexicon/verbs';
import { keyOf } from '../spelling';
import { pronounOf } from './pronouns';
import { voicedClauses, type VoicedClause } from './subjects';

/** The form with आप, the one with तुम, and other informal ones. */
const PRONOUNS = `आप तुम तू, आपने तुमने तूने, आपको तुम्हें तुम्हे तुमको तुझे तुझको, आपसे तुमसे तुझसे,
  आपमें तुममें तुझमें, आपका तुम्हारा तेरा, आपकी तुम्हारी तेरी, आपके तुम्हारे तेरे`
  .split(',')
  .map((row) => row.trim().split(' '));
const RESPECTFUL = new Map(Object.entries({ कर: 'कीजिए', दे: 'दीजिए', ले: 'लीजिए', पी: 'पीजिए' }));
const SHORT = new Map(Object.entries({ दे: 'द', ले: 'ल', पी: 'पि', जी: 'जि', छू: 'छु', हो: 'ह' }));

/** The edits that put every word for "you" in one form. तू is informal, and stays so. */
export function holdAddress(text: string, form: Address, lexicon: Lexicon): Replacement[] {
  return parse(text, lexicon)
    .flatMap((sentence) => [
      ...sentence.words.flatMap((word) => pronounIn(form, word)),
      ...voicedClauses(sentence, lexicon).flatMap((voiced) => verbIn(form, voiced, lexicon)),
    ])
    .filter((edit) => keyOf(edit.text) !== keyOf(text.slice(edit.start, edit.end)))
    .sort((a, b) => a.start - b.start);
}

export function readAddress(text: string, lexicon: Lexicon): AddressSighting[] {
  return (['formal', 'informal'] as const).flatMap((shows) => {
    const flip = holdAddress(text, shows === 'formal' ? 'informal' : 'formal', lexicon);
    const [first] = flip;
    return first ? [{ start: first.start, end: first.end, shows, flip }] : [];
  });
}

function pronounIn(form: Address, word: Word): Replacement[] {
  const { start, end, key, after } = word;
  const [formal = '', informal = ''] = PRONOUNS.find((row) => row.includes(key)) ?? [];
  if (!formal || (key === formal) === (form === 'formal')) return [];
  if (key === 'आप' && !pronounOf(word)) return [];
  if (key !== 'आप' || !after || !(isIn(GENITIVES, after) || after.key === 'को')) {
    return [{ start, end, text: form === 'formal' ? formal : informal }];
  }
  // "आप का" is often written apart, and तुम्हारा cannot be.
  const [, text = informal] = PRONOUNS.find(([joined]) => joined === key + after.key) ?? [];
  return [{ start, end: after.end, text }];
}

function verbIn(
  form: Address,
  { clause, pronoun, party }: VoicedClause,
  lexicon: Lexicon,
): Replacement[] {
  if (!isYou(party) || (form === 'informal' && pronoun !== 'आप')) return [];
  const { last, finite } = clause.verb;
  const text = conjugate(last, finite, form, pronoun === 'आप');
  const own = text ? [{ start: last.start, end: last.end, text }] : [];
  if (pronoun !== 'तू') return own;
  const concord = { number: 'singular', isPlural: false, prefersGlide: false, lexicon } as const;
  const plurals = agreeingInClause(clause, 0, concord).flatMap(({ start, end, shows, noun }) => {
    const word = [...clause.words, ...clause.verb.agreeing].find((each) => each.start === start);
    if (!word || (text && word === last) || (noun && !noun.declines)) return [];
    const ending = shows === 'masculine' ? 'े' : word === last ? 'ीं' : 'ी';
    return [{ start, end, text: withEnding(word.text, ending) }];
  });
  return [...plurals, ...own];
}

/** Nothing where the verb shows no person. */
function conjugate(
  word: Word,
  { stem, form }: Verb,
  address: Address,
  isFormal: boolean,
): string | undefined {
  const isWanted = address === 'formal';
  if (isWanted && isFormal && word.verbs[0]?.person !== 'तुम') return undefined;
  if (form === 'copula') return isWanted ? 'हैं' : 'हो';
  const short = SHORT.get(stem);
  // The key of a stem has lost its nukta, so the written word gives the letters.
  const base = short ?? writtenStem(word, stem);
  const isOpen = /[\u093E-\u094Cआ]$/u.test(base);
  const informal = base + (base.endsWith('ि') ? 'यो' : isOpen ? 'ओ' : 'ो');
  if (form === 'future') {
    const formal = stem === 'हो' ? 'हों' : base + (isOpen ? 'एँ' : 'ें');
    return (isWanted ? formal : informal) + (word.ending === 'ी' ? 'गी' : 'गे');
  }
  if (!/^(?:imperative|subjunctive|stem)$/.test(form) || stem === 'हो') return undefined;
  if (!isWanted) return informal;
  const isCommand =
    !/^(?:अगर|यदि|कि|जो)$/u.test(word.before?.before?.key ?? '') && word.after?.key !== 'तो';
  if (!isCommand) return base + (isOpen ? 'एँ' : 'ें');
  return RESPECTFUL.get(stem) ?? base + (isOpen ? 'इए' : 'िए');
}

function writtenStem({ text }: Word, stem: string): string {
  const starts = [...text].map((_, at) => text.slice(0, at + 1));
  return starts.findLast((each) => keyOf(each) === stem) ?? stem;
}
