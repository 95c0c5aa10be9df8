import { lowerCaseWords } from '../text/likeness';
import { wordSet } from '../text/word-set';
import { JOINER } from './prompt';

const THOUGHT_START = /^\s*(?:<(?:think|thinking|thought|reasoning)>|\[THINK\]|<\|channel\|>)/i;
const THOUGHT_END = /<\/(?:think|thinking|thought|reasoning)>|\[\/THINK\]|final<\|message\|>/gi;
const CONTROL_TOKEN = /<\|\w+\|>|<\/s>|<end_of_turn>/g;
const FENCED = /```(?:[\w-]*[ \t]*\n)?([^]*?)(?:```|$)/;
const TAGGED = /<(text|translation)>([^]*?)(?:<\/\1>|$)/gi;
/** The words of "Translation:", "Hindi:" or "Iată traducerea în limba română:". */
const LABEL_WORDS = wordSet(`translation translated text in romanian hindi desigur iată traducere
  traducerea în limba română अनुवाद हिंदी हिन्दी में`);
const REMARK = /^[\s*_([]*(?:not[eă]s?|explanation|explicație|observație|नोट|टिप्पणी)[*_ ]*:/iu;
const QUOTED = /^(?:\*\*(.+)\*\*|`(.+)`|["“„«]([^"“”„«»]+)["”“»])$/u;

/** None of these is a Romanian word. */
const ENGLISH = wordSet(`the is was were be been of and to for with that this these it its you your
  we my if not cannot can could would will have has here there what which how sorry sure certainly
  course help helps hope know let need translation translate translated text means literally form
  used because`);

/** What a model wrote after its thoughts. Empty while it is still thinking. */
export function withoutThoughts(reply: string): string {
  const end = [...reply.matchAll(THOUGHT_END)].at(-1);
  if (end) return reply.slice(end.index + end[0].length);
  return THOUGHT_START.test(reply) ? '' : reply;
}

/** The translation in a reply, on one line. Empty if the model only talked. */
export function translationIn(reply: string, source: string): string {
  let text = withoutThoughts(reply).replace(CONTROL_TOKEN, '');
  text = FENCED.exec(text)?.[1] ?? text;
  const tagged = [...text.matchAll(TAGGED)].at(-1)?.[2];
  // A model may repeat the source in its tags, and translate below.
  text = tagged === undefined || tagged.trim() === source ? text.replace(TAGGED, '\n$2\n') : tagged;
  text = text.replace(/<\/(?:text|translation)>/gi, '').replaceAll(JOINER, '');
  const lines = withoutTalk(linesOf(fromJson(text, source) ?? text), source);
  const [first = ''] = lines;
  const whole = lines.join(' ');
  // Lines beyond a whole translation are variants of it. Fewer are its sentences.
  const hasVariants = first.length > 0.7 * source.length && whole.length > 1.7 * source.length;
  return (hasVariants && !/[.!?]\s+\S/.test(source) ? first : whole).replace(/\s+/g, ' ');
}

function linesOf(text: string): string[] {
  return text.split(/[\r\n]+/).flatMap((line) => (/[\p{L}\p{N}]/u.test(line) ? line.trim() : []));
}

function withoutTalk(lines: readonly string[], source: string): string[] {
  const remarks = lines.findIndex((line, index) => index > 0 && REMARK.test(line));
  const kept = (remarks < 0 ? lines : lines.slice(0, remarks))
    .map((line) => bare(line, source))
    .filter((line) => line && !isEnglishTalk(line, source));
  const translated = kept.filter((line) => line.replace(/^\w+:\s*/, '') !== source);
  const [first, ...rest] = translated.length > 0 ? translated : kept;
  if (first === undefined) return [];
  return rest.length > 0 && first.endsWith(':') && !source.includes(':') ? rest : [first, ...rest];
}

/** Takes off only what the source does not have too. */
function bare(line: string, source: string): string {
  const colons = (text: string) => text.split(':').length;
  let text = colons(line) > colons(source) ? withoutLabel(line, source) : line;
  if (!/^(?:[-*•>]|\d+[.)])/.test(source)) text = text.replace(/^(?:[-*•>]|\d[.)])\s+/, '');
  const aside = /(?<=\S)\s*\([^()]*\)\.?$/.exec(text);
  if (aside && !source.includes('(') && isAside(aside[0], source))
    text = text.slice(0, aside.index);
  if (/^["“'‘*`]|["”'’][.!?]?$/.test(source)) return text;
  for (let inner; (inner = QUOTED.exec(text)?.slice(1).find(Boolean));) text = inner.trim();
  return text;
}

function withoutLabel(line: string, source: string): string {
  const label = /^[^:]*:[*_]*\s*/.exec(line)?.[0] ?? '';
  const isLabel =
    lowerCaseWords(label).every((word) => LABEL_WORDS.has(word)) || isEnglishTalk(label, source);
  return isLabel ? line.slice(label.length) : line;
}

function isAside(text: string, source: string): boolean {
  return REMARK.test(text) || text.includes(source) || isEnglishTalk(text, source);
}

/** English words that come from the source, as in a title, are no talk. */
function isEnglishTalk(line: string, source: string): boolean {
  const given = new Set(lowerCaseWords(source));
  const own = lowerCaseWords(line).filter((word) => !given.has(word));
  const english = own.filter((word) => ENGLISH.has(word)).length;
  return english > 0 && english * 5 >= own.length;
}

function fromJson(text: string, source: string): string | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  try {
    const values: unknown[] = Object.values(JSON.parse(text) as object);
    const texts = values.filter((value) => typeof value === 'string' && value !== source);
    return texts.map(String).sort((a, b) => b.length - a.length)[0];
  } catch {
    return undefined;
  }
}
