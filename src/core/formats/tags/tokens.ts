import type { GenderChoice } from '../../gender';
import { contains, sliceSpan, spanOfMatch, type Span } from '../../text/span';
import { checkNesting } from '../limits';
import { untag } from './untag';

/** Half a tag, or an attempt at one, with its file offsets. */
export interface TagToken extends Span {
  text: string;
  closes: boolean;
  /** Missing where a misspelling hides what was meant. */
  choice?: GenderChoice;
}

const LETTERS: Record<GenderChoice, string> = { feminine: 'F', masculine: 'M', both: 'B' };

export const CHOICES: readonly GenderChoice[] = ['feminine', 'masculine', 'both'];

export function tagText(choice: GenderChoice, half: 'open' | 'close'): string {
  return `<${half === 'close' ? '/' : ''}tg${LETTERS[choice]}>`;
}

const NAME = '[tT][gG][ -]?(?:[A-Za-z]|[Ff]em(?:inine|ale)?|[Mm]asc(?:uline)?|[Mm]ale|[Bb]oth)?';
const TOKEN = new RegExp(
  [
    String.raw`< ?[/\\]? ?(?:${NAME}|(?:gt|tag)[FMB]) ?/?>`,
    String.raw`</?tg[FMB](?![A-Z])`,
    String.raw`(?:/|(?<![\w<]))tg[FMB]>`,
  ].join('|'),
  'g',
);

/** Taking them all out leaves no other: one that was typed into another is part of it. */
export function findTagTokens(content: string): TagToken[] {
  let tokens = matchTokens(content);
  for (let depth = 1; tokens.length > 0; depth++) {
    checkNesting(depth);
    const { text, map } = untag(content, tokens);
    const around = matchTokens(text).map((token) => {
      const span = map.toSource(token);
      return { ...token, ...span, text: sliceSpan(content, span) };
    });
    if (around.length === 0) break;
    tokens = outermost([...tokens, ...around]);
  }
  return tokens;
}

function outermost(tokens: TagToken[]): TagToken[] {
  const kept: TagToken[] = [];
  for (const token of tokens.sort((a, b) => a.start - b.start)) {
    const last = kept.at(-1);
    if (!last || !contains(last, token)) kept.push(token);
  }
  return kept;
}

function matchTokens(content: string): TagToken[] {
  return Array.from(content.matchAll(TOKEN), (match) => {
    const text = match[0];
    const letter = /(?:tg|gt|tag)[ -]?(\w)/i.exec(text)?.[1]?.toUpperCase();
    const choice = CHOICES.find((each) => LETTERS[each] === letter);
    return { text, closes: /[/\\]/.test(text), choice, ...spanOfMatch(match) };
  });
}

export function isMisspelt({ text, choice, closes }: TagToken): boolean {
  return !choice || text !== tagText(choice, closes ? 'close' : 'open');
}
