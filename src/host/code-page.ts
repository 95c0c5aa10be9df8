import { analyse } from 'chardet';
import iconv from 'iconv-lite';

const WESTERN = 'windows-1252';

/** Windows code pages stand in for the ISO sets that they extend. */
const SUPERSETS: Record<string, string> = {
  'iso-8859-1': WESTERN,
  'iso-8859-9': 'windows-1254',
};

/** Guesses the legacy encoding of bytes that are not Unicode. */
export function guessCodePage(bytes: Buffer): string {
  const guesses = analyse(bytes.subarray(0, 1 << 20))
    .map(({ name }) => name.toLowerCase())
    .map((name) => SUPERSETS[name] ?? name)
    .filter((name) => !/^(?:utf|ascii|iso-2022)/.test(name) && iconv.encodingExists(name));
  const latin1 = bytes.toString('latin1');
  // The detector goes by language, so it takes any English text for Western. The few other letters
  // in such a text say more: the wrong code page puts symbols in the middle of words.
  const isMostlyAscii = latin1.replace(/[^\x80-\xFF]+/g, '').length < bytes.length / 25;
  const candidates = isMostlyAscii || guesses.length === 0 ? [WESTERN, 'windows-1250'] : guesses;
  const scored = [
    ...new Set([...candidates.slice(0, 1), WESTERN, 'windows-1250', 'macintosh']),
  ].map((name) => ({ name, oddities: countOddities(iconv.decode(bytes, name)) }));
  return scored.reduce((best, each) => (each.oddities < best.oddities ? each : best)).name;
}

const ODDITY =
  /[\uFFFD\u0080-\u009F]|(?<=\p{L})[¹³¾¼½ºª¿¯¥£¦¨±µ¸ˇ˘˛˝‚„†‡ˆ˜‰]|[¹³¾ºª¯¥£¦¨±¸](?=\p{Ll}{2})|(?<=\p{Ll})(?![A-Z])\p{Lu}/gu;

function countOddities(text: string): number {
  return text.match(ODDITY)?.length ?? 0;
}
