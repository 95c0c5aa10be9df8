const COMMA_BELOW = '\u0326';

/** Composes accents, and writes ș and ț with the comma that old fonts replaced with a cedilla. */
export function normaliseRomanian(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[şţŞŢ]/g, (letter) => (letter.normalize('NFD').charAt(0) + COMMA_BELOW).normalize());
}

const CEDILLAS: Record<string, string | undefined> = { ș: 'ş', ț: 'ţ', Ș: 'Ş', Ț: 'Ţ' };

/** Whether the text mostly has the cedillas of old fonts under ş and ţ. Nothing if it has neither. */
export function prefersCedillas(text: string): boolean | undefined {
  const [cedillas = 0, commas = 0] = [/[şţ]/gi, /[șț]/gi].map((each) => text.match(each)?.length);
  return cedillas + commas > 0 ? cedillas > commas : undefined;
}

export function withCedillas(text: string): string {
  return text.replace(/[șț]/gi, (letter) => CEDILLAS[letter] ?? letter);
}
