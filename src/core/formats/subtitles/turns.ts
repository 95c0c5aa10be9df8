import { spanOfMatch, type Span } from '../../text/span';
import { styleAt, type CueText } from './cue-text';
import { labelAt } from './labels';
import { endsSentence, isColourChange, startsAnew } from './run-on';
import type { Spelling } from './spelling';

/** One person's words in a cue, or a sound's description. The span counts in the cue's text. */
export interface Turn extends Span {
  isSound: boolean;
  speaker?: string;
  /** What shows that somebody starts to speak. */
  openedBy?: 'voice' | 'label' | 'dash';
}

type Opening = Pick<Turn, 'speaker' | 'openedBy'>;

const DASH = /(?:>>+|[-‐–—]{1,2}(?![\d-]))[^\S\n\v]*/y;
const SOUND = /\[[^[\]\v]{1,300}\]|\([^()\v]{1,300}\)/y;
const NOTES = /[♪♫♬♩]+|(?<!\S)#+(?!\S)/y;
const EDGE = /[\n\v[(♪♫♬♩#]|(?<=[.!?…] )[-–—] |(?<= )>>/g;
/** No sentence end is longer, and looking no further keeps the time linear. */
const NEAR = 60;

/** Splits a cue at all that stays as it is: voice tags, labels, dashes, brackets, music notes. */
export function findTurns(cue: CueText, spelling: Spelling, keepsLines: boolean): Turn[] {
  const voices = cue.tokens.filter((each) => each.kind === 'tag').filter((t) => t.name === 'v');
  return [undefined, ...voices].flatMap((voice, index) => {
    const name = /^<v\S*\s(.+)>$/.exec(voice?.source ?? '')?.[1]?.trim();
    const speaker = name?.replace(/&#?\w+;/g, spelling.decode);
    const span = { start: voice?.at ?? 0, end: voices[index]?.at ?? cue.text.length };
    return turnsOfVoice(cue, span, speaker, keepsLines);
  });
}

function turnsOfVoice(cue: CueText, span: Span, voice: string | undefined, keepsLines: boolean) {
  const text = cue.text.slice(span.start, span.end);
  const turns: Turn[] = [];
  let opening: Opening = voice ? { speaker: voice, openedBy: 'voice' } : {};
  const add = (from: number, to: number, isSound: boolean) => {
    const words = text.slice(from, to);
    if (!/[\p{L}\d]/u.test(words)) return;
    const start = span.start + from + words.search(/\S/);
    turns.push({ start, end: start + words.trim().length, isSound, ...(!isSound && opening) });
    if (!isSound) opening = { speaker: opening.speaker };
  };
  const isLineKept = (at: number) =>
    keepsLines ||
    isColourChange(styleAt(cue, span.start + at - 1), styleAt(cue, span.start + at + 1));
  for (let at = 0; at < text.length;) {
    const sound = soundAt(text, at);
    const dash = matchAt(DASH, text, at);
    const label = labelAt(text, at);
    const skipped = sound ?? dash ?? label ?? matchAt(NOTES, text, at) ?? matchAt(/\s+/y, text, at);
    if (sound) add(at + 1, sound.end - 1, true);
    else if (dash) opening = voice ? opening : { openedBy: 'dash' };
    else if (label) opening = { speaker: voice ?? label.name, openedBy: 'label' };
    const end = skipped?.end ?? endOfTurn(text, at, isLineKept);
    if (!skipped) add(at, end, false);
    at = end;
  }
  return turns;
}

function endOfTurn(text: string, start: number, isLineKept: (at: number) => boolean): number {
  EDGE.lastIndex = start + 1;
  for (let edge; (edge = EDGE.exec(text));) {
    const { 0: found, index } = edge;
    const before = text.slice(Math.max(start, index - NEAR), index).trimEnd();
    if (found === '\n') {
      const next = matchAt(/\s+/y, text, index)?.end ?? index;
      const after = text.slice(next, next + NEAR);
      const label = labelAt(text, next);
      const isLabel = label && (label.isSure || endsSentence(before, after));
      const isNew = !endsSentence(before, after) && startsAnew(before, after);
      if (isLineKept(index) || matchAt(DASH, text, next) || isLabel || isNew) return index;
    } else if (found === '[' || found === '(') {
      const sound = soundAt(text, index);
      const isLast = found === '[' && sound?.end === text.trimEnd().length;
      if (sound && (isLast || endsSentence(before, ''))) return index;
    } else if (found !== '#' || /^ #\s*(?:\n|$)/.test(text.slice(index - 1, index + NEAR))) {
      return index;
    }
  }
  return text.length;
}

/** Round brackets that a sentence goes on after are part of it. */
function soundAt(text: string, at: number): Span | undefined {
  const sound = matchAt(SOUND, text, at);
  if (!sound) return undefined;
  const goesOn = text[at] === '(' ? /\s*[\p{Ll},.;!?]/uy : /[,.;!?]/y;
  return matchAt(goesOn, text, sound.end) ? undefined : sound;
}

function matchAt(pattern: RegExp, text: string, at: number): Span | undefined {
  pattern.lastIndex = at;
  const match = pattern.exec(text);
  return match ? spanOfMatch(match) : undefined;
}
