import type { Gender } from '../../gender';
import { keyOf } from './spelling';

/**
 * The four endings of verbs, adjectives and का: masculine singular, masculine plural or oblique,
 * feminine, and the feminine plural of a verb with no auxiliary.
 */
export type Ending = 'ा' | 'े' | 'ी' | 'ीं';

const ENDING = /(?:(?<=[^्])(य)([ाेी])|([ाेी])|([आएई]))\p{Cf}*([ंँ]?)\p{Cf}*$/u;
const SIGNS: Record<string, Ending> = { 'ा': 'ा', 'े': 'े', 'ी': 'ी', आ: 'ा', ए: 'े', ई: 'ी' };
const LETTERS: Record<Ending, string> = { 'ा': 'आ', 'े': 'ए', 'ी': 'ई', 'ीं': 'ईं' };
/** किया, दिया, लिया, पिया and जिया lose a syllable in the feminine. */
const CONTRACTING = /^(?:[कदलपज](?:िया|िए)|[दलपज]ीं?)$/u;

export function endingOf(key: string): Ending | undefined {
  const [, , afterGlide, sign, letter, nasal] = ENDING.exec(key) ?? [];
  const ending = SIGNS[afterGlide ?? sign ?? letter ?? ''];
  return ending === 'ी' && nasal ? 'ीं' : ending;
}

export function genderOf(ending: Ending): Gender {
  return ending.startsWith('ी') ? 'feminine' : 'masculine';
}

/** All before the ending stays as it was written, and so does a choice between गये and गए. */
export function withEnding(word: string, ending: Ending, prefersGlide = false): string {
  const key = keyOf(word);
  if (CONTRACTING.test(key)) {
    const plural = prefersGlide ? 'िये' : 'िए';
    return word.charAt(0) + (ending === 'ा' ? 'िया' : ending === 'े' ? plural : ending);
  }
  const match = ENDING.exec(word);
  if (!match) return word;
  const [, glide, afterGlide, sign] = match;
  const stem = word.slice(0, match.index);
  if (/.व[ाेी]ं$/u.test(key)) return stem + (ending === 'ा' ? 'ाँ' : `${ending.charAt(0)}ं`);
  if (sign) return stem + ending;
  if (ending === 'ा') return stem + (/[ुू]$/u.test(stem) ? 'आ' : 'या');
  const hasGlide = glide ? afterGlide !== 'ा' || prefersGlide : prefersGlide && key.endsWith('आ');
  return stem + (hasGlide ? `य${ending}` : LETTERS[ending]);
}
