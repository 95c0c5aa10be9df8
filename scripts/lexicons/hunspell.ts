import { readPackageFile } from './files';

interface Affix {
  isPrefix: boolean;
  apply(word: string): string | undefined;
}

/** Every form in a Hunspell package whose flags are single characters. */
export function readDictionary(name: string): Set<string> {
  const affixes = readAffixes(readPackageFile(name, 'index.aff'));
  const forms = new Set<string>();
  for (const line of readPackageFile(name, 'index.dic').split(/\r?\n/).slice(1)) {
    const [stem = '', flags = ''] = line.split('/');
    const allowed = Array.from(flags).flatMap((flag) => affixes.get(flag) ?? []);
    const derive = (word: string, isPrefix: boolean) => [
      word,
      ...allowed.flatMap((affix) => (affix.isPrefix === isPrefix && affix.apply(word)) || []),
    ];
    for (const form of derive(stem, false).flatMap((word) => derive(word, true))) forms.add(form);
  }
  return forms;
}

function readAffixes(file: string): Map<string, Affix[]> {
  const affixes = new Map<string, Affix[]>();
  for (const line of file.split(/\r?\n/)) {
    const [kind, flag = '', strip = '', add = '', condition] = line.trim().split(/\s+/);
    if ((kind !== 'PFX' && kind !== 'SFX') || condition === undefined) continue;
    const isPrefix = kind === 'PFX';
    const pattern = new RegExp(isPrefix ? `^${condition}` : `${condition}$`);
    const cut = strip === '0' ? 0 : strip.length;
    const added = add === '0' ? '' : add;
    const apply = (word: string) => {
      if (!pattern.test(word)) return undefined;
      return isPrefix ? added + word.slice(cut) : word.slice(0, word.length - cut) + added;
    };
    affixes.set(flag, [...(affixes.get(flag) ?? []), { isPrefix, apply }]);
  }
  return affixes;
}
