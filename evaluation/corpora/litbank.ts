import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Span } from '../../src/core/text/span';
import { readEntitySpans, type EntitySpan } from './bracketed-entities';
import { inTextOrder, type LabelledText, type LabelledWord } from './labelled-text';
import { readWordNet } from './wordnet';
import { genderOfPronoun } from './words';

interface LitToken extends Span {
  form: string;
  entities: string;
}

const AFTER_HEAD =
  /^(?:of|in|on|at|to|for|from|with|without|by|about|like|than|under|over|among|near|who|whom|whose|which|that|where|when|as|named|called|back|i|he|she|we|you|they|[,;:(]|--|—)$/;
const PLURAL = /^(?:we|us|our|they|them|their|people|folks?)$/i;
const BEFORE_PLACE = /^(?:in|at|near|into)$/i;
const PERSONAL = /^(?:he|him|his|she|her|i|me|my|you|your|thou|thee)$/i;
const OTHER_PRONOUN = /^(?:we|us|our|they|them|their|it|its|one|who|that|this)$/i;
const IMPERSONAL = /^(?:it|its|there|here)$/i;
const TITLE = /^(?:mr|mrs|miss|ms|dr|sir|lady|lord|madame?|aunt|uncle|captain|colonel)\.?$/i;
const BEFORE_PREDICATE = /^(?:is|was|be|been|being|am|are|were|'s|'m|as|became|become|not|,|--)$/;
const SENTENCES_A_PARAGRAPH = 4;

/**
 * The openings of novels. The files mark people, places and vehicles alike and give no heads, so a
 * person here is a mention's last word before any modifier, if it is a WordNet person noun, or a
 * name with a title or a personal pronoun in its chain. Other names, unless used as places, are
 * left unjudged, as are groups and animals.
 */
export function readLitBank(dataFolder: string): LabelledText[] {
  const isPersonNoun = readWordNet(dataFolder, 'person');
  const isAnimal = readWordNet(dataFolder, 'animal');
  return readdirSync(join(dataFolder, 'litbank'))
    .filter((file) => file.endsWith('.conll'))
    .map((file) => {
      const { text, tokens } = readTokens(readFileSync(join(dataFolder, 'litbank', file), 'utf8'));
      const { words, unjudged } = labelMentions(tokens, isPersonNoun);
      const animals = tokens.filter(({ form }) => isAnimal(form) && !isPersonNoun(form));
      unjudged.push(...animals.map(({ start, end }) => ({ start, end })));
      return { group: file.replace('.conll', ''), text, words: inTextOrder(words), unjudged };
    });
}

function readTokens(file: string): { text: string; tokens: LitToken[] } {
  const tokens: LitToken[] = [];
  let text = '';
  file.split(/\n\s*\n/).forEach((sentence, index) => {
    if (text && index % SENTENCES_A_PARAGRAPH === 0) text += '\n\n';
    for (const cells of sentence.split('\n').map((line) => line.split('\t'))) {
      const form = cells[3];
      if (!form) continue;
      const joins = /^(?:[,.;:!?)”’]|n['’]t$|['’](?:s|re|ve|ll|d|m)$)/.test(form);
      if (!joins && !/^$|[\n(“‘]$/.test(text.slice(-1))) text += ' ';
      tokens.push({
        start: text.length,
        end: text.length + form.length,
        form,
        entities: cells[12] ?? '',
      });
      text += form;
    }
  });
  return { text: text.trimEnd(), tokens };
}

function labelMentions(
  tokens: readonly LitToken[],
  isPersonNoun: (noun: string) => boolean,
): { words: LabelledWord[]; unjudged: Span[] } {
  const mentions = readEntitySpans(tokens.map(({ entities }) => entities));
  const chainOf = (mention: EntitySpan): number => Number(mention.fields[0]);
  const chainsWith = (pattern: RegExp, alone: boolean): Set<number> =>
    new Set(
      mentions
        .filter(
          ({ first, last }) =>
            (first === last) === alone && pattern.test(tokens[first]?.form ?? ''),
        )
        .map(chainOf),
    );
  const people = new Set([...chainsWith(PERSONAL, true), ...chainsWith(TITLE, false)]);
  const groups = chainsWith(PLURAL, true);
  const places = mentions.filter(({ first }) => BEFORE_PLACE.test(tokens[first - 1]?.form ?? ''));
  const things = new Set([...chainsWith(IMPERSONAL, true), ...places.map(chainOf)]);
  const words = new Map<number, LabelledWord>();
  const unjudged: Span[] = [];
  for (const mention of mentions) {
    const phrase = phraseOf(mention, tokens);
    const head = phrase.at(-1);
    const chain = chainOf(mention);
    if (
      !head ||
      words.has(head.start) ||
      (things.has(chain) && !people.has(chain) && !isPersonNoun(head.form))
    )
      continue;
    const name = phrase.slice(
      phrase.findLastIndex(
        ({ form }) => !/^\p{Lu}/u.test(form) || /^(?:the|an?)$/i.test(form) || TITLE.test(form),
      ) + 1,
    );
    const span = { start: (name[0] ?? head).start, end: head.end };
    // A predicate or an apposition has a chain of its own here, although it is the same person.
    const isPredicate = BEFORE_PREDICATE.test(tokens[mention.first - 1]?.form ?? '');
    const isAlone = !mentions.some((other) => other !== mention && chainOf(other) === chain);
    const link = isPredicate && isAlone ? {} : { chain };
    if (genderOfPronoun(head.form)) words.set(head.start, { ...span, kind: 'pronoun', chain });
    else if (PERSONAL.test(head.form) || OTHER_PRONOUN.test(head.form)) continue;
    else if (name.length > 0 && people.has(chain))
      words.set(head.start, { ...span, kind: 'name', ...link });
    else if (name.length === 0 && isPersonNoun(head.form))
      words.set(head.start, { ...span, kind: 'noun', ...link });
    else if (name.length > 0 || groups.has(chain) || PLURAL.test(head.form)) unjudged.push(span);
    unjudged.push(
      ...phrase.filter(({ form }) => TITLE.test(form)).map(({ start, end }) => ({ start, end })),
    );
  }
  // "Men, women and children" is one mention, and "a number of men" has another head.
  const inside = mentions.flatMap(({ first, last }) => tokens.slice(first, last + 1));
  const others = inside.filter(({ form, start }) => isPersonNoun(form) && !words.has(start));
  unjudged.push(...others.map(({ start, end }) => ({ start, end })));
  return { words: [...words.values()], unjudged };
}

function phraseOf({ first, last }: EntitySpan, tokens: readonly LitToken[]): LitToken[] {
  const all = tokens.slice(first, last + 1);
  const isComma = (index: number): boolean => all[index]?.form === ',';
  // In "a tall, thin man" the comma parts adjectives, and no modifier follows the head.
  const end = all.findIndex(
    ({ form }, index) =>
      index > 0 &&
      AFTER_HEAD.test(form === 'I' ? 'i' : form) &&
      !(isComma(index) && index <= 3 && all.length - index <= 4),
  );
  return end < 0 ? all : all.slice(0, end);
}
