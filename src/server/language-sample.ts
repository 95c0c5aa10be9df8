const ENOUGH_CHARACTERS = 3000;
const FROM_ONE_BLOCK = 200;
const LONGEST_WORD = 40;

/** Enough words to tell a document's language at each keystroke, taken from all over it. */
export function sampleOf(blocks: readonly { text: string }[]): string {
  const most = Math.max(FROM_ONE_BLOCK, Math.floor(ENOUGH_CHARACTERS / blocks.length));
  const total = blocks.reduce((sum, { text }) => sum + Math.min(text.length, most), 0);
  const step = Math.ceil(total / ENOUGH_CHARACTERS);
  return blocks
    .filter((_, index) => index % step === 0)
    .map(({ text }) => beginningOf(text, most))
    .join('\n');
}

/** Part of a word may spell a word of another language, so the last one is finished. */
function beginningOf(text: string, length: number): string {
  return text.slice(0, length) + text.slice(length, length + LONGEST_WORD).replace(/\s.*/s, '');
}
