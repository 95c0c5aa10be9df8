import { wordSet } from '../../text/word-set';

/**
 * One spelling for all that writers vary: nukta, joiners, ँ and ं, half nasals, गयी and गई, and the
 * usual slips in हूँ and in futures.
 */
export function keyOf(word: string): string {
  return word
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\u093C\p{Cf}]/gu, '')
    .replace(/ॉ/gu, 'ा')
    .replace(/ँ|न्(?=[चजटडतथदधशस])|म्(?=[पबभ])|ण्(?=[टठड])/gu, 'ं')
    .replace(/(?<=[^्])यी/gu, 'ई')
    .replace(/(?<=[^्])ये/gu, 'ए')
    .replace(/^ह[ुू]ं?$/u, 'हूं')
    .replace(/(?:ुं|ू)(?=ग[ाी]$)/u, 'ूं')
    .replace(/(?:उं|ऊ)(?=ग[ाी]$)/u, 'ऊं')
    .replace(/(?<=ंग[ेी]|^गए|^हुए)ं$/u, '');
}

export function keySet(words: string): ReadonlySet<string> {
  return new Set([...wordSet(words)].map(keyOf));
}

/** Whether a text writes गयी and आये more often than गई and आए. */
export function writesGlides(text: string): boolean {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return (
    count(/(?:[गनआ]|\p{L}[ाो])य[ीे]ं?(?![\p{L}\p{M}])/gu) >
    count(/(?:[गनआ]|\p{L}[ाो])[ईए][ंँ]?(?![\p{L}\p{M}])/gu)
  );
}
