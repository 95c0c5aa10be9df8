import type { GenderChoice } from '../../gender';
import type { Replacement, Span } from '../../text/span';
import type { BrokenTag, GenderTag, TagRepair } from '../segment';
import { CHOICES, isMisspelt, tagText, type TagToken } from './tokens';

/** The prose that some tags stand in. */
export interface TagContext {
  text: string;
  toText(fileOffset: number): number;
  toFileSpan(span: Span): Span;
}

export interface PairedTags {
  tags: GenderTag[];
  broken: BrokenTag[];
}

const SPELLING = 'Write <tgF>…</tgF>, <tgM>…</tgM> or <tgB>…</tgB>.';
const LONGEST_WORD = 60;

/** Pairs the tag halves of one segment. Each fault is reported once, with ways to mend it. */
export function pairTags(tokens: readonly TagToken[], context: TagContext): PairedTags {
  const result: PairedTags = { tags: [], broken: [] };
  for (let index = 0, token; (token = tokens[index]); index++) {
    const [second, third, fourth] = tokens.slice(index + 1, index + 4);
    const addLone = () =>
      result.broken.push(loneHalf(token, token.closes ? tokens[index - 1] : second, context));
    if (token.closes || !second) addLone();
    else if (second.closes || (!third?.closes && lacksSlash(token, second, context))) {
      addPair(result, token, second, context);
      index += 1;
    } else if (third?.closes && fourth?.closes) {
      addPair(result, token, fourth, context);
      result.broken.push({
        range: { start: second.start, end: third.end },
        message: `Tags cannot be nested: ${second.text} stands inside ${token.text}.`,
        repairs: [{ title: 'Remove the inner tag', edits: [erase(second), erase(third)] }],
      });
      index += 3;
    } else addLone();
  }
  return result;
}

/** Tags in a link's address, in front matter or anywhere else that is not translated. */
export function strayTags(tokens: readonly TagToken[]): BrokenTag[] {
  const broken: BrokenTag[] = [];
  for (let index = 0, token; (token = tokens[index]); index++) {
    const next = tokens[index + 1];
    const isPair = next && !token.closes && next.closes && next.start - token.end < LONGEST_WORD;
    if (isPair) index++;
    broken.push({
      range: { start: token.start, end: isPair ? next.end : token.end },
      message: `${token.text} has no effect here, because it is not around words that get translated.`,
      repairs: [removal(isPair ? [token, next] : [token])],
    });
  }
  return broken;
}

/** As in `<tgF>cook<tgF>`. */
function lacksSlash(open: TagToken, next: TagToken, context: TagContext): boolean {
  const [from, to] = [context.toText(open.start), context.toText(next.start)];
  return (
    open.text === next.text && /\p{L}/u.test(context.text[to - 1] ?? '') && to - from < LONGEST_WORD
  );
}

function addPair(result: PairedTags, open: TagToken, close: TagToken, context: TagContext): void {
  const from = context.toText(open.start);
  const inside = context.text.slice(from, context.toText(close.start));
  const report = (message: string, choices: readonly GenderChoice[]) => {
    const rewrites = choices.map((choice) => ({
      title: `Change to ${tagText(choice, 'open')}…${tagText(choice, 'close')}`,
      edits: [respell(open, choice), respell({ ...close, closes: true }, choice)],
    }));
    const range = { start: open.start, end: close.end };
    result.broken.push({ range, message, repairs: [...rewrites, removal([open, close])] });
  };
  const meant = [...new Set([open.choice, close.choice])].filter((each) => each !== undefined);
  const misspelt = [open, close].find(isMisspelt);
  if (!/[\p{L}\d]/u.test(inside)) {
    report(`${open.text}…${close.text} holds no word to translate. Put it around a person.`, []);
  } else if (misspelt || !open.choice) {
    const choices = meant.length > 0 ? meant : CHOICES;
    report(`${(misspelt ?? open).text} is not a gender tag. ${SPELLING}`, choices);
  } else if (!close.closes) {
    report(`The second ${close.text} must be ${tagText(open.choice, 'close')}.`, meant);
  } else if (open.choice !== close.choice) {
    report(`${open.text} is closed by ${close.text}. Both halves must name one gender.`, meant);
  } else {
    result.tags.push({
      start: from + inside.search(/\S/),
      end: from + inside.trimEnd().length,
      choice: open.choice,
      open: { start: open.start, end: open.end },
      close: { start: close.start, end: close.end },
    });
  }
}

/** `neighbour` is the nearest half on the side where its partner is missing. */
function loneHalf(
  token: TagToken,
  neighbour: TagToken | undefined,
  context: TagContext,
): BrokenTag {
  const { start, end, text, choice, closes } = token;
  const repairs = [removal([token])];
  if (!choice) {
    return { range: { start, end }, message: `${text} is not a gender tag. ${SPELLING}`, repairs };
  }
  const partner = tagText(choice, closes ? 'open' : 'close');
  const word = wordBeside(token, context);
  const at = word && context.toFileSpan(word)[closes ? 'start' : 'end'];
  const crosses = (offset: number) =>
    neighbour && (closes ? offset < neighbour.end : offset > neighbour.start);
  if (word && at !== undefined && !crosses(at)) {
    repairs.unshift({
      title: `Add ${partner} ${closes ? 'before' : 'after'} “${context.text.slice(word.start, word.end)}”`,
      edits: [respell(token, choice), { start: at, end: at, text: partner }],
    });
  }
  const message = closes
    ? `${text} closes nothing: no ${partner} comes before it in this paragraph.`
    : `${text} is never closed: add ${partner} after the person.`;
  return { range: { start, end }, message, repairs };
}

function wordBeside(token: TagToken, context: TagContext): Span | undefined {
  const at = context.toText(token.start);
  const from = token.closes ? Math.max(0, at - LONGEST_WORD) : at;
  const match = token.closes
    ? /\p{L}[\p{L}\p{M}-]*(?= ?$)/u.exec(context.text.slice(from, at))
    : /(?<=^ ?)\p{L}[\p{L}\p{M}-]*/u.exec(context.text.slice(at, at + LONGEST_WORD));
  return match
    ? { start: from + match.index, end: from + match.index + match[0].length }
    : undefined;
}

function respell({ start, end, closes }: TagToken, choice: GenderChoice): Replacement {
  return { start, end, text: tagText(choice, closes ? 'close' : 'open') };
}

function erase({ start, end }: TagToken): Replacement {
  return { start, end, text: '' };
}

function removal(tokens: TagToken[]): TagRepair {
  return { title: 'Remove the tag', edits: tokens.map(erase) };
}
