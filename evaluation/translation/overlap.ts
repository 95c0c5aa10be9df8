import { withoutCedillas } from '../corpora/words';

/** A translation, and the human one that it is scored against. */
export interface Scored {
  translation: string;
  reference: string;
}

/** Corpus BLEU from 0 to 100, as sacreBLEU's default computes it, cedillas aside. */
export function bleu(texts: readonly Scored[]): number {
  const orders = [1, 2, 3, 4].map((order) => count(texts, bleuWords, order));
  const { written, expected } = count(texts, bleuWords, 1);
  const precision = mean(orders.map((each) => Math.log(each.shared / each.written)));
  return 100 * Math.exp(precision + Math.min(0, 1 - expected / written));
}

/** Corpus chrF++ from 0 to 100: one to six characters, and one or two words. */
export function chrf(texts: readonly Scored[]): number {
  const orders = [
    ...[1, 2, 3, 4, 5, 6].map((order) => count(texts, characters, order)),
    ...[1, 2].map((order) => count(texts, chrfWords, order)),
  ];
  const precision = mean(orders.map(({ shared, written }) => shared / written));
  const recall = mean(orders.map(({ shared, expected }) => shared / expected));
  return (100 * 5 * precision * recall) / (4 * precision + recall);
}

function count(texts: readonly Scored[], split: (text: string) => string[], order: number) {
  const gramsOf = (text: string) => {
    const units = split(withoutCedillas(text));
    return units.slice(order - 1).map((_, at) => units.slice(at, at + order).join(' '));
  };
  const total = { shared: 0, written: 0, expected: 0 };
  for (const { translation, reference } of texts) {
    const [written, expected] = [gramsOf(translation), gramsOf(reference)];
    total.written += written.length;
    total.expected += expected.length;
    for (const gram of written) {
      const at = expected.indexOf(gram);
      if (at >= 0) total.shared += expected.splice(at, 1).length;
    }
  }
  return total;
}

function bleuWords(text: string): string[] {
  const parted = /[{-~[-` -&(-+:-@/]|(?<!\d)[.,]|[.,](?!\d)|(?<=\d)-/g;
  return text.replace(parted, ' $& ').match(/\S+/g) ?? [];
}

function characters(text: string): string[] {
  return text.match(/\S/gu) ?? [];
}

/** One ASCII mark is parted from a word: the last, or else the first. */
function chrfWords(text: string): string[] {
  return (text.match(/\S+/g) ?? []).flatMap(
    (word) =>
      (/^(.+)([!-/:-@[-`{-~])$/.exec(word) ?? /^([!-/:-@[-`{-~])(.+)$/.exec(word))?.slice(1) ??
      word,
  );
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
