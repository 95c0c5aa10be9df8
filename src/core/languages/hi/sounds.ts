/** Longer spellings first. A sound that Hindi may leave unwritten is optional. */
const SOUNDS: readonly [latin: RegExp, devanagari: string][] = [
  [/t?ch+|cz/y, '[चछकखश]'],
  [/s?c?sh|sch|sz/y, '(?:[शषस]|स्क)'],
  [/th/y, '[थतदधटठ]'],
  [/ph|f+/y, '[फपव]'],
  [/gh/y, '[गघफ]?'],
  [/c(?=[eiy])/y, '[सशचक]'],
  [/c?k+|c+|q/y, '[कख](?:्क)?'],
  [/x/y, '(?:क्[सष]|ज|ग्ज)?'],
  [/t?z+/y, '(?:[टत]्)?[जझस]'],
  [/s+/y, '[सशषज](?:्स)?'],
  [/t+/y, '[टतठथशच](?:्[टत])?'],
  [/d+/y, '[डदधढ](?:्[डदध])?'],
  [/b+/y, '[बभ](?:्ब)?'],
  [/p+/y, '[पफ](?:्प)?'],
  [/g+/y, '[गघज]'],
  [/j/y, '[जझयहख]'],
  [/m+/y, '[मं](?:्म)?'],
  [/n+/y, '[नणंँञङ](?:्न)?'],
  [/l+/y, 'ल(?:्ल)?'],
  [/r+/y, '[रडृऋ]'],
  [/v/y, '[वभबफ]'],
];
const VOWELS = '[\\u0901\\u0904-\\u0914\\u093C-\\u094D\\u200C\\u200Dयवह]{0,6}';
const LETTER_NAMES = `ए बी सी डी ई एफ़? जी एच आई जे के एल एम एन ओ पी क्यू आर एस टी यू वी डब्ल्?यू एक्स वाई
  ज़?े[डद]`.split(/\s+/);

/** A pattern for the ways in which Devanagari can spell a word of Latin letters. */
export function soundPattern(latin: string): string {
  const word = latin.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().slice(0, 30);
  const sounds: string[] = [];
  for (let at = 0; at < word.length;) {
    const sound = SOUNDS.find(([spelling]) => ((spelling.lastIndex = at), spelling.test(word)));
    if (sound) sounds.push(sound[1]);
    at = sound ? sound[0].lastIndex : at + 1;
  }
  const opening = /^[aeiouhwy]/.test(word) ? `(?=[\\u0904-\\u0914यवह])${VOWELS}` : '';
  return opening + sounds.map((sound) => sound + VOWELS).join('');
}

/** Letter by letter, as बीबीसी, or as a word, as नासा. */
export function acronymPattern(acronym: string): string {
  const letters = [...acronym].map((letter) => LETTER_NAMES[letter.charCodeAt(0) - 65] ?? letter);
  const isWord = acronym.length > 3 && /[AEIOU]/.test(acronym);
  return [letters.join('\\.? ?'), ...(isWord ? [soundPattern(acronym)] : [])].join('|');
}
