import { wordSet } from '../../text/word-set';
import type { EnglishLexicon } from '../english/lexicon';
import type { Selection } from '../mention';
import { Nominals } from './nominals';
import { createPhrase, type Phrase } from './phrase';
import { isEitherGender, pronounRole } from './pronoun-role';
import { TIME_WORDS } from './words';

const DETERMINERS = new Map(
  (
    [
      ['definite', 'the this that these those'],
      ['indefinite', 'a an another some one'],
      ['quantifier', 'every each any no all either neither whichever many most'],
    ] as const
  ).flatMap(([kind, words]) => [...wordSet(words)].map((word) => [word, kind] as const)),
);
const SOMEBODY = /^(?:(?:some|any|every|no)(?:one|body)|whoever|one)$/;
const SOMETHING = /^(?:it|this|there|(?:some|any|every|no)thing)$/;
const LONGEST_PHRASE = 16;

/** The outermost noun phrases of a segment, in order. */
export function findNounPhrases(selection: Selection, lexicon: EnglishLexicon): Phrase[] {
  const reader = new PhraseReader(new Nominals(selection), lexicon);
  const phrases: Phrase[] = [];
  for (let at = 0; at < selection.tokens.length; at++) {
    const phrase = reader.read(at);
    if (!phrase) continue;
    phrases.push(phrase);
    at = phrase.lastToken;
  }
  return phrases;
}

class PhraseReader {
  constructor(
    private readonly words: Nominals,
    private readonly lexicon: EnglishLexicon,
  ) {}

  /** The phrase that starts here, with all that it owns: "my sister's doctor". */
  read(first: number): Phrase | undefined {
    let phrase = this.readFromPronoun(first) ?? this.readPlain(first);
    while (phrase && !phrase.pronoun && phrase.lastToken - first < LONGEST_PHRASE) {
      const owns = this.words.isPossessiveEnding(phrase.lastToken + 1, phrase.mention);
      const owned = owns ? this.readBody(first, phrase.lastToken + 2, phrase) : undefined;
      if (!owned) break;
      phrase = this.complete(owned);
    }
    return phrase;
  }

  private readFromPronoun(at: number): Phrase | undefined {
    const { tokens } = this.words;
    const pronoun = this.lexicon.pronoun(this.words.word(at));
    const kind = this.words.mentionFrom(at)?.kind ?? 'participant';
    if (!pronoun || kind !== 'participant' || tokens[at]?.text === 'US') return undefined;
    const phrase = this.phraseAt(at, at);
    const either = isEitherGender(tokens, at, this.lexicon);
    phrase.pronoun = either ? { ...pronoun, gender: undefined } : pronoun;
    phrase.number = pronoun.number;
    if (!phrase.mention) phrase.kind = 'pronoun';
    const owned = this.readBody(at, at + 1, phrase);
    const role = pronounRole(pronoun, tokens, at, owned);
    const whole = owned && role !== 'loose' ? this.complete(owned) : phrase;
    phrase.role = role;
    return whole;
  }

  private readPlain(at: number): Phrase | undefined {
    const word = this.words.word(at);
    const determined = DETERMINERS.has(word) && (word !== 'that' || this.words.pos(at) === 'DET');
    const body = (determined ? this.readBody(at, at + 1) : undefined) ?? this.readBody(at, at);
    if (body) return this.complete(body);
    const standsAlone = SOMEBODY.test(word) || SOMETHING.test(word);
    return standsAlone ? this.complete(this.phraseAt(at, at)) : undefined;
  }

  /** Reads modifiers and a head. The tokens from `first` up to `from` are a determiner or owner. */
  private readBody(first: number, from: number, owner?: Phrase): Phrase | undefined {
    const { words } = this;
    const article = from > first ? DETERMINERS.get(words.word(first)) : undefined;
    const determiner = owner ? 'owner' : (article ?? 'none');
    const modifiers = words.word(first) === 'another' ? ['another'] : [];
    let found: Phrase | undefined;
    let prefix: Phrase | undefined;
    for (let at = from; at < from + LONGEST_PHRASE; at++) {
      if (this.endsBefore(at, first, found !== prefix)) break;
      if (words.isTitle(at)) continue;
      const mention = words.mentionFrom(at);
      if (words.isHead(at)) {
        found = this.phraseAt(first, at);
        Object.assign(found, { determiner, modifiers: [...modifiers], owner, prefix });
        if (TIME_WORDS.has(words.word(at)) || (mention && !words.leadsOn(mention))) break;
        if (mention) [prefix, at] = [found, mention.lastToken];
      } else if (!words.isModifier(at, at > first)) break;
      if (!words.isJoiner(at)) modifiers.push(mention?.lemma ?? words.word(at));
    }
    return found;
  }

  /** After a thing, a name or an adjective starts something new: "in Paris Maria met…" */
  private endsBefore(at: number, first: number, afterThing: boolean): boolean {
    const { words } = this;
    if (words.tokens[at]?.sentence !== words.tokens[first]?.sentence) return true;
    const isWord = (words.mentionFrom(at)?.kind ?? 'participant') === 'participant';
    if (isWord && this.lexicon.pronoun(words.word(at))) return true;
    const trailing = words.pos(at) === 'ADJ' && !words.mentionFrom(at + 1);
    return afterThing && (trailing || words.startsName(at) || TIME_WORDS.has(words.word(at)));
  }

  private phraseAt(firstToken: number, head: number): Phrase {
    const mention = this.words.mentionFrom(head);
    const token = this.words.tokens[head];
    const { text = '', start = 0, end = 0 } = mention ?? token ?? {};
    const lastToken = mention?.lastToken ?? head;
    const place = { text, start, end, firstToken, lastToken, sentence: token?.sentence ?? 0 };
    const phrase = createPhrase(mention ? 'mention' : 'thing', place);
    return Object.assign(phrase, { mention, number: mention?.number });
  }

  private complete(phrase: Phrase): Phrase {
    if (phrase.kind === 'thing' && this.mayBeSomebody(phrase)) {
      const { lastToken } = phrase;
      const plural = this.words.pos(lastToken) === 'NOUN' && /[^s]s$/.test(phrase.text);
      Object.assign(phrase, { kind: 'somebody', number: plural ? 'plural' : 'singular' });
    }
    for (let parent = phrase; parent.prefix; parent = parent.prefix) {
      Object.assign(parent.prefix, { role: 'modifier', parent });
    }
    if (phrase.owner) Object.assign(phrase.owner, { role: 'owner', parent: phrase });
    return phrase;
  }

  private mayBeSomebody({ lastToken, determiner }: Phrase): boolean {
    const { words } = this;
    const word = words.word(lastToken);
    // "Caught the developer cheating"
    const beforeGerund = words.isDoubtful(lastToken - 1) && word.endsWith('ing');
    if (words.isDoubtful(lastToken) || beforeGerund || SOMEBODY.test(word)) return true;
    return determiner === 'none' && words.pos(lastToken) === 'PROPN';
  }
}
