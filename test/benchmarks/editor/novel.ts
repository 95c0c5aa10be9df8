import { readLitBank } from '../../../evaluation/corpora/litbank';
import { seededPicker } from '../../../evaluation/corpora/seeded';
import type { Replacement } from '../../../src/core/text/span';
import { requireData } from '../group';

const WORDS = 10_000;
const PRONOUNS = new Map(Object.entries({ he: 'she', she: 'he', him: 'her', her: 'his' }));
const PERSON = /\b(?:he|she|him|her|man|woman|mother|father|friend|girl|boy|child)\b/g;
const UNTAGGED = new RegExp(`(?<= )${PERSON.source}`, 'g');
const ROLES = ['teacher', 'doctor', 'pilot', 'cashier', 'lawyer', 'widow', 'sailor', 'tenant'];

/** 10,000 words of Markdown from the openings of novels, which hold more people than most texts. */
export function readNovel(data: string): string {
  requireData(data, 'litbank');
  const blocks = readLitBank(data).flatMap(({ text }, index) => [
    `## Chapter ${index + 1}`,
    ...text.split('\n\n'),
  ]);
  let words = 0;
  const isNeeded = (block: string) => words < WORDS && (words += block.split(' ').length);
  return `${blocks.filter(isNeeded).join('\n\n')}\n`;
}

/** Makes edits anywhere in a text, each of which changes a pronoun's gender or a person's noun. */
export function createEditor(seed: string): (text: string) => Replacement {
  const pick = seededPicker(seed);
  return (text) => {
    const { 0: word, index: start } = pick([...text.matchAll(PERSON)]);
    return { start, end: start + word.length, text: PRONOUNS.get(word) ?? pick(ROLES) };
  };
}

/** Makes edits that each put a tag on a person, as a quick fix does. */
export function createTagger(seed: string): (text: string) => Replacement {
  const pick = seededPicker(seed);
  return (text) => {
    const { 0: word, index: start } = pick([...text.matchAll(UNTAGGED)]);
    return { start, end: start + word.length, text: `<tgF>${word}</tgF>` };
  };
}
