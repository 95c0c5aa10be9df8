import type { Selection, Token } from '../mention';
import { isVerb } from './verb-groups';
import { OBJECT_AND_WORD_VERBS } from './words';

/** Mends the tagger's most common mistake, a verb taken for a noun, where it would hide a clause. */
export function mendTags({ tokens, mentions }: Selection): Token[] {
  const starts = new Map(mentions.map((each) => [each.firstToken, each]));
  const ends = new Map(mentions.map((each) => [each.lastToken, each]));
  const withVerb = new Set(tokens.filter(isVerb).map(({ sentence }) => sentence));
  return tokens.map((token, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    if (isOwnedNoun(tokens, at)) return { ...token, pos: 'NOUN' };
    if (token.pos !== 'NOUN' || starts.has(at) || ends.has(at) || !before) return token;
    const hasObject = after?.pos === 'DET' || starts.get(at + 1)?.kind === 'name';
    // "After meeting Maria"
    const isGerund = before.pos === 'ADP' && token.normal.endsWith('ing') && hasObject;
    // "The doctor works as…", "my sister, a doctor, lives here"
    const subject = ends.get(before.normal === ',' ? at - 2 : at - 1);
    const agrees = subject && (subject.number === 'singular') === /[^s]s$/.test(token.normal);
    const leadsOn = hasObject || /^(?:as|his|her|him|himself|herself)$/.test(after?.normal ?? '');
    const lacksVerb = !withVerb.has(token.sentence) && after !== undefined;
    const isMainVerb = agrees && (lacksVerb || (leadsOn && before.normal !== ','));
    return isGerund || isMainVerb ? { ...token, pos: 'VERB' } : token;
  });
}

/** The opposite mistake: "assess her need for care", "lost his will to live". */
function isOwnedNoun(tokens: readonly Token[], at: number): boolean {
  const [verb, owner, word, after] = [-2, -1, 0, 1].map((offset) => tokens[at + offset]);
  if (!verb || !word || !isVerb(word) || !/^(?:her|his)$/.test(owner?.normal ?? '')) return false;
  // These endings are those of the next finite verb: "whoever knew her went to the wake".
  const mayBeFinite = /(?:s|[^e]ed|ew|ing|t|me|ok|oke|ove|ote|ell|an)$/.test(word.normal);
  const leadsOn = after?.pos === 'ADP' || after?.normal === 'to';
  return !mayBeFinite && leadsOn && !OBJECT_AND_WORD_VERBS.has(verb.normal);
}
