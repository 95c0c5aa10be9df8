/** Lower case, with straight apostrophes. */
export function normalise(text: string): string {
  return text.toLowerCase().replace(/[’‘ʼ]/g, "'");
}

/** What all spellings of an entry share: case, hyphens and the kind of space do not count. */
export function keyOf(text: string): string {
  if (/^[a-z]*$/.test(text)) return text;
  return normalise(text)
    .normalize('NFC')
    .replace(/[\u00AD\u200B-\u200D\u2060]/g, '')
    .replace(/[\s\-‐‑]+/g, ' ');
}

/** What all spellings of a name share: "DR. ȘTEFAN" and "Dr Stefan". */
export function nameKeyOf(name: string): string {
  return withoutAccents(keyOf(name.replaceAll('.', ' ').trim()));
}

/** Names are often typed without their accents: Ștefan, Ştefan and Stefan are one name. */
export function withoutAccents(text: string): string {
  if (/^[a-z]*$/.test(text)) return text;
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/ł/g, 'l').replace(/ı/g, 'i');
}
