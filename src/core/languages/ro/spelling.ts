const COMMA_BELOW = '\u0326';

/** Composes accents, and writes ș and ț with the comma that old fonts replaced with a cedilla. */
export function normaliseRomanian(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[şţŞŢ]/g, (letter) => (letter.normalize('NFD').charAt(0) + COMMA_BELOW).normalize());
}
