import type { Span } from '../../text/span';
import { errorAt } from '../limits';

/** Its span covers its text: all else in the file is never touched. */
export interface Cue extends Span {
  /** Its number or identifier, else its start time. */
  key: string;
  /** In seconds. */
  from: number;
  to: number;
  lineEnd: string;
  notes: string[];
}

export interface Track {
  cues: Cue[];
  /** The value of a `Language:` header. */
  language?: Span;
}

interface Line extends Span {
  /** Without the white space around it. */
  text: string;
  lineEnd: string;
}

const TIME = String.raw`-?(?:\d{1,4}: ?)?\d{1,3}: ?\d{1,2}(?:[,.:] ?\d{1,6})?`;
const TIMING = new RegExp(String.raw`^(${TIME})\s*-->\s*(${TIME})(?![\d:])`);
const BROKEN_TIMING = /^\d[\w:,. ]{0,20}-->|^\d+:[\d:]{2,8}[,.]\d+\s*[-–—=>→]|^-->/;
const NUMBER = /^\d+$/;
const NO_CUE = /^(?:NOTE|STYLE|REGION)(?:\s|$)/;

/** Whether this text, after an empty line, would be taken for the start of a cue. */
export function looksLikeHead(text: string): boolean {
  const [line = ''] = text.split(/[\r\n]/, 1);
  return NUMBER.test(line.trim()) || BROKEN_TIMING.test(line.trim());
}

export function scanSrt(content: string): Track {
  const lines = linesOf(content);
  const timings = lines.flatMap(({ text }, index) => (TIMING.test(text) ? index : []));
  const isBlank = (index: number) => !lines[index]?.text;
  const filledBefore = (index: number) => {
    let before = index - 1;
    while (before >= 0 && isBlank(before)) before--;
    return before;
  };
  const isNumber = (index: number) => NUMBER.test(lines[index]?.text ?? '');
  const isNumbered = isNumber(filledBefore(timings[0] ?? 0));
  const heads = timings.map((timing) => {
    const before = filledBefore(timing);
    return isNumber(before) && (isNumbered || isBlank(before - 1)) ? before : timing;
  });
  const known = new Set([...heads, ...timings]);
  lines.forEach((line, index) => {
    if (known.has(index) || !line.text) return;
    const followsNumber = isNumber(index - 1) && isBlank(index - 2);
    if (followsNumber || (isBlank(index - 1) && BROKEN_TIMING.test(line.text))) {
      throw badTiming(content, line, ',');
    }
  });
  const first = lines.find(({ text }) => text);
  if (first && timings.length === 0) throw badTiming(content, first, ',');
  const cues = timings.flatMap((timing, index) => {
    const head = heads[index] ?? timing;
    const id = head < timing ? lines[head] : undefined;
    return toCue(id, lines.slice(timing, heads[index + 1]), []);
  });
  return { cues };
}

export function scanVtt(content: string): Track {
  const [header = [], ...blocks] = blocksOf(linesOf(content));
  if (header[0] && !/^WEBVTT(?:\s|$)/.test(header[0].text)) {
    throw errorAt(content, header[0].start, 'a WebVTT file must start with "WEBVTT".');
  }
  let notes: string[] = [];
  const cues = blocks.flatMap((block) => {
    const timing = block.findIndex(({ text }) => TIMING.test(text));
    const first = block[0]?.text ?? '';
    if (timing < 0 && NO_CUE.test(first)) {
      const note = /^NOTE\s(.+)/s.exec(block.map(({ text }) => text).join('\n'))?.[1];
      if (note) notes.push(note.trim());
      return [];
    }
    const broken = block.slice(0, 2).find(({ text }) => BROKEN_TIMING.test(text));
    if (timing < 0 && broken) throw badTiming(content, broken, '.');
    if (timing < 0) return [];
    const cue = toCue(block[timing - 1], block.slice(timing), notes);
    notes = [];
    return cue;
  });
  return { cues, language: header.map(languageIn).find(Boolean) };
}

function linesOf(content: string): Line[] {
  // A file that was converted twice ends each line with CR CR LF.
  const isDoubled = /[^\r\n]\r\r\n/.test(content) && !/(?<!\r\r)\n|[^\r]\r[^\r\n]/.test(content);
  const pattern = isDoubled ? /([^\r\n]*)(\r\r\n|\r|$)/g : /([^\r\n]*)(\r\n?|\n|$)/g;
  return Array.from(content.matchAll(pattern), ({ 1: raw = '', 2: lineEnd = '', index }) => {
    const text = raw.trim();
    const start = index + raw.length - raw.trimStart().length;
    return { start: text ? start : index, end: start + text.length, text, lineEnd };
  });
}

/** A timing starts a block even where the empty line before it is missing, or holds spaces. */
function blocksOf(lines: readonly Line[]): Line[][] {
  const blocks: Line[][] = [];
  let block: Line[] = [];
  let isCue = false;
  const close = (next: Line[]) => {
    if (block.length > 0) blocks.push(block);
    [block, isCue] = [next, false];
  };
  for (const line of lines) {
    const followsSpaces = block.at(-1)?.text === '';
    if (line.start === line.end || (!line.text && !isCue)) close([]);
    else if (TIMING.test(line.text)) {
      const hasId = block.at(-2)?.text === '' || NUMBER.test(block.at(-1)?.text ?? '');
      if (isCue || blocks.length === 0 || block.length > 1) {
        close(hasId && !followsSpaces ? block.splice(-1) : []);
      }
      block.push(line);
      isCue = true;
    } else if (followsSpaces && NO_CUE.test(line.text)) close([line]);
    else block.push(line);
  }
  close([]);
  return blocks;
}

function toCue(id: Line | undefined, [timing, ...rest]: Line[], notes: string[]): Cue[] {
  const [first, last] = [rest.find(({ text }) => text), rest.findLast(({ text }) => text)];
  if (!timing || !first || !last) return [];
  const [, from = '', to = ''] = TIMING.exec(timing.text) ?? [];
  const times = { from: secondsOf(from), to: secondsOf(to) };
  const { lineEnd } = timing;
  return [{ start: first.start, end: last.end, key: id?.text ?? from, ...times, lineEnd, notes }];
}

function secondsOf(time: string): number {
  const [clock = '', fraction = '0'] = time.replaceAll(' ', '').split(/[,.]|(?<=:\d+:\d+):/);
  const whole = clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  return whole + Number(`0.${fraction}`);
}

function languageIn({ text, end }: Line): Span | undefined {
  const value = /^Language:\s*([\w-]+)$/i.exec(text)?.[1];
  return value ? { start: end - value.length, end } : undefined;
}

function badTiming(content: string, { start }: Line, mark: string) {
  const example = `00:01:02${mark}000 --> 00:01:04${mark}500`;
  return errorAt(content, start, `expected a cue's timing, such as "${example}".`);
}
