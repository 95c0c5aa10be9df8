import { normalise } from './spelling';

const SAMPLES = 8;
const SAMPLE_LENGTH = 2000;

/** Frequent in English and rare in other languages, so "a", "in", "an" and "are" are missing. */
const ENGLISH = new Set(
  `the and of to is was were that this these those with from for you your she her his they their them
  it its be been have has had not but or at by which who what when where how why will would can could
  should there here about into than then if my our we him does did said hello please thanks`.split(
    /\s+/,
  ),
);

const ENGLISH_ENDING = /(?:n't|'ve|'ll|'re|ght)$/;

/** Frequent in another language of Latin script, and not English words. */
const FOREIGN = new Set(
  `și şi si în este sunt să sa că ca cu pe la de din nu un unei unui pentru mai fost această acest ea
  el lui ei au sau dar când după bună cel cea foarte
  le les des du et est une que qui dans pour pas sur avec il elle nous vous je ce à
  los las del y en es una por con para su como está muy pero
  der das und ist nicht ein eine mit von zu den dem auf für sich sie ich wir auch
  di che è non della gli sono nel não uma em os da dos é
  het een van niet zijn op voor och att det är som på og er ikke til av
  nie się jest na że w z se jsou az és egy hogy nem ja ei että bir ve bu için yang ini`.split(
    /\s+/,
  ),
);

/** Code, addresses and markup: they look English, or like nothing, in any language's text. */
const NOT_PROSE = /```[^]*?```|`[^`\n]*`|<[^<>\n]*>|\S*(?:[/\\_@=]|\w\.\w)\S*/g;

/**
 * Whether a file's prose is English. A text too short to tell counts as English unless its letters
 * say otherwise. Only a few samples of a long text are read.
 */
export function looksEnglish(text: string): boolean {
  const prose = sample(text)
    .normalize('NFC')
    .replace(/\S{80,}/g, ' ')
    .replace(NOT_PROSE, ' ');
  const words = prose.match(/\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)?/gu) ?? [];
  let english = 0;
  let foreign = 0;
  words.forEach((word, at) => {
    const lower = normalise(word);
    if (ENGLISH.has(lower) || ENGLISH_ENDING.test(lower)) english += 1;
    else if (!/\p{Script=Latin}/u.test(word)) foreign += 0.5;
    // A capitalised word may be a name: "Los Angeles", "Ștefan".
    else if (word !== lower && at > 0 && word !== word.toUpperCase()) return;
    else if (FOREIGN.has(lower)) foreign += 1;
    else if (/[^a-z']/.test(lower) && word === lower) foreign += 0.5;
  });
  return english >= foreign;
}

function sample(text: string): string {
  if (text.length <= SAMPLES * SAMPLE_LENGTH) return text;
  const step = Math.floor(text.length / SAMPLES);
  return Array.from({ length: SAMPLES }, (_, at) =>
    text.slice(at * step, at * step + SAMPLE_LENGTH),
  ).join('\n');
}
