import { ATOM } from '../../text/rich-text';
import { wordSet } from '../collections';
import type { EnglishLexicon } from '../english/lexicon';
import type { Mention, Selection, Token } from '../mention';
import type { Phrase } from './phrase';
import { isEitherGender, pronounRole } from './pronoun-role';
import { TIME_WORDS } from './words';

const DETERMINERS = new Map<string, Phrase['determiner']>([
  ...[...wordSet('the this that these those')].map((word) => [word, 'definite'] as const),
  ...[...wordSet('a an another some one')].map((word) => [word, 'indefinite'] as const),
  ...[...wordSet('every each any no all either neither whichever many most')].map(
    (word) => [word, 'quantifier'] as const,
  ),
]);
const SOMEBODY = /^(?:(?:some|any|every|no)(?:one|body)|whoever|one)$/;
const NOMINAL = wordSet('NOUN PROPN NUM');
const PLACE_PREPOSITIONS = wordSet('in at from into near on across');
const POSSESSIVE_ENDINGS = wordSet("'s '");
const JOINERS = wordSet('- / –');
const LONGEST_PHRASE = 16;

/** The outermost noun phrases of a segment, in order. */
export function findNounPhrases(selection: Selection, lexicon: EnglishLexicon): Phrase[] {
  const { tokens } = selection;
  const mentions = new Map(selection.mentions.map((each) => [each.firstToken, each]));
  const doubtful = new Set(selection.doubtful.map((each) => each.lastToken));
  const titleStarts = new Set(selection.mentions.map((each) => each.title?.start));
  const titleEnds = new Set(selection.mentions.map((each) => each.title?.end));
  const word = (at: number) => tokens[at]?.normal ?? '';
  const pos = (at: number) => (mentions.has(at) ? 'NOUN' : (tokens[at]?.pos ?? ''));
  const glued = (at: number) => tokens[at - 1]?.end === tokens[at]?.start;
  const isJoiner = (at: number) => JOINERS.has(word(at)) && glued(at) && glued(at + 1);
  const isNominal = (at: number) => NOMINAL.has(pos(at)) || word(at) === ATOM;
  const isTitle = (token: Token) => titleStarts.has(token.start) || titleEnds.has(token.end);

  const isModifier = (at: number, opened: boolean): boolean => {
    if (pos(at) === 'ADJ' || isJoiner(at) || isJoiner(at - 1) || isJoiner(at + 1)) return true;
    if (word(at) === ',' || pos(at) === 'CCONJ') {
      return pos(at - 1) === 'ADJ' && pos(at + 1) === 'ADJ';
    }
    if (!opened) return false;
    if (pos(at) === 'ADV') return pos(at + 1) === 'ADJ' || pos(at + 1) === 'VERB';
    return pos(at) === 'VERB' && !isNominal(at - 1) && (isNominal(at + 1) || pos(at + 1) === 'ADJ');
  };

  const phraseAt = (first: number, head: number, last: number): Phrase => {
    const mention = mentions.get(head);
    const token = tokens[head];
    return {
      kind: mention ? 'mention' : 'thing',
      text: mention?.text ?? token?.text ?? '',
      start: mention?.start ?? token?.start ?? 0,
      end: mention?.end ?? token?.end ?? 0,
      firstToken: first,
      lastToken: last,
      sentence: token?.sentence ?? 0,
      number: mention?.number,
      mention,
      determiner: 'none',
      modifiers: [],
      role: 'loose',
    };
  };

  const mayBeSomebody = ({ firstToken, lastToken, determiner, modifiers }: Phrase): boolean => {
    if (doubtful.has(lastToken) || SOMEBODY.test(word(lastToken))) return true;
    const bare = determiner === 'none' && !modifiers.includes('the');
    return bare && pos(lastToken) === 'PROPN' && !PLACE_PREPOSITIONS.has(word(firstToken - 1));
  };

  /** Whether a phrase goes on after this mention: "teacher Maria Pop", "singer-songwriter". */
  const leadsOn = ({ kind, number, lastToken }: Mention): boolean => {
    if (isJoiner(lastToken + 1)) return true;
    const next = tokens[lastToken + 1];
    const nextMention = mentions.get(lastToken + 1);
    if (kind === 'name' || !next) return false;
    if (isTitle(next) || nextMention?.kind === 'name') return true;
    return number === 'singular' && nextMention?.kind === 'noun';
  };

  const readBody = (first: number, from: number, owner?: Phrase): Phrase | undefined => {
    const determiner = owner ? 'owner' : from > first ? DETERMINERS.get(word(first)) : 'none';
    const modifiers: string[] = word(first) === 'another' ? ['another'] : [];
    const sentence = tokens[first]?.sentence;
    let found: Phrase | undefined;
    let prefix: Phrase | undefined;
    for (let at = from, token; (token = tokens[at]) && at < from + LONGEST_PHRASE; at++) {
      const mention = mentions.get(at);
      if (token.sentence !== sentence || (!mention && lexicon.pronoun(token.normal))) break;
      const startsName = mention?.kind === 'name' || (!mention && isTitle(token));
      if (found && (TIME_WORDS.has(word(at)) || (startsName && found !== prefix))) break;
      if (!mention && isTitle(token)) continue;
      if (isNominal(at) && (mention || !isJoiner(at + 1))) {
        found = phraseAt(first, at, mention?.lastToken ?? at);
        Object.assign(found, { determiner, modifiers: [...modifiers], owner, prefix });
        if (TIME_WORDS.has(word(at)) || (mention && !leadsOn(mention))) break;
        if (mention) [prefix, at] = [found, mention.lastToken];
      } else if (
        !isModifier(at, at > first) ||
        (found &&
          found !== prefix &&
          pos(at) === 'ADJ' &&
          !mentions.has(at + 1) &&
          !isJoiner(at - 1))
      )
        break;
      if (!isJoiner(at)) modifiers.push(mention?.lemma ?? word(at));
    }
    return found;
  };

  const adopt = (phrase: Phrase): Phrase => {
    if (phrase.kind === 'thing' && mayBeSomebody(phrase)) {
      const plural = pos(phrase.lastToken) === 'NOUN' && /[^s]s$/.test(word(phrase.lastToken));
      Object.assign(phrase, { kind: 'somebody', number: plural ? 'plural' : 'singular' });
    }
    for (let parent = phrase; parent.prefix; parent = parent.prefix) {
      Object.assign(parent.prefix, { role: 'modifier', parent });
    }
    if (phrase.owner) Object.assign(phrase.owner, { role: 'owner', parent: phrase });
    return phrase;
  };

  const readPronoun = (at: number): Phrase | undefined => {
    const pronoun = lexicon.pronoun(word(at));
    const inName = mentions.get(at)?.kind === 'name' || mentions.get(at)?.kind === 'noun';
    if (!pronoun || inName || tokens[at]?.text === 'US') return undefined;
    const phrase: Phrase = { ...phraseAt(at, at, at), pronoun, number: pronoun.number };
    if (isEitherGender(tokens, at, lexicon)) phrase.pronoun = { ...pronoun, gender: undefined };
    if (!phrase.mention) phrase.kind = 'pronoun';
    const owned = readBody(at, at + 1, phrase);
    const role = pronounRole(pronoun, tokens, at, owned);
    if (role === 'loose' || !owned) return Object.assign(phrase, { role });
    adopt(owned);
    phrase.role = role;
    return owned;
  };

  const readPhrase = (at: number): Phrase | undefined => {
    const determined = DETERMINERS.has(word(at)) && pos(at) !== 'SCONJ' && !isRelative(at);
    const body = (determined ? readBody(at, at + 1) : undefined) ?? readBody(at, at);
    if (body) return adopt(body);
    const standsAlone = SOMEBODY.test(word(at)) || /^(?:it|this|there|\w+thing)$/.test(word(at));
    return standsAlone ? adopt(phraseAt(at, at, at)) : undefined;
  };
  const isRelative = (at: number) => word(at) === 'that' && pos(at) !== 'DET';

  const phrases: Phrase[] = [];
  for (let at = 0; at < tokens.length; at++) {
    let phrase = readPronoun(at) ?? readPhrase(at);
    while (phrase && phrase.lastToken - at < LONGEST_PHRASE && isOwner(phrase)) {
      const owned = readBody(at, phrase.lastToken + 2, phrase);
      if (!owned) break;
      phrase = adopt(owned);
    }
    if (!phrase) continue;
    phrases.push(phrase);
    at = phrase.lastToken;
  }
  return phrases;

  function isOwner({ mention, pronoun, lastToken }: Phrase): boolean {
    if (pronoun || !POSSESSIVE_ENDINGS.has(word(lastToken + 1))) return false;
    return mention ? mention.possessive : pos(lastToken + 1) === 'PART';
  }
}
