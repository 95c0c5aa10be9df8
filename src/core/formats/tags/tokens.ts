import type { GenderChoice } from '../../gender';
import { spanOfMatch, type Span } from '../../text/span';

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

export function findTagTokens(content: string): TagToken[] {
  return Array.from(content.matchAll(TOKEN), (match) => {
    const text = match[0];
    const letter = /(?:tg|gt|tag)[ -]?(\w)/i.exec(text)?.[1]?.toUpperCase();
    const choice = CHOICES.find((each) => LETTERS[each] === letter);
    return { ...spanOfMatch(match), text, closes: /[/\\]/.test(text), choice };
  });
}

export function isMisspelt({ text, choice, closes }: TagToken): boolean {
  return !choice || text !== tagText(choice, closes ? 'close' : 'open');
}
