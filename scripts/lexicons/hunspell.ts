import { readPackageFile } from './files';

interface Affix {
  kind: 'PFX' | 'SFX';
  apply(word: string): string | undefined;
}

/** Every form in a Hunspell package whose flags are single characters. */
export function readDictionary(name: string): Set<string> {
  const forms = new Set<string>();
  for (const { stem, affixes } of readEntries(name)) {
    for (const word of derive(stem, affixes, 'SFX')) {
      for (const form of derive(word, affixes, 'PFX')) forms.add(form);
    }
  }
  return forms;
}

/** The forms of each entry, without prefixes. */
export function* readParadigms(name: string): Generator<string[]> {
  for (const { stem, affixes } of readEntries(name)) {
    yield [...new Set(derive(stem, affixes, 'SFX'))];
  }
}

function* readEntries(name: string): Generator<{ stem: string; affixes: Affix[] }> {
  const byFlag = readAffixes(readPackageFile(name, 'index.aff'));
  for (const line of readPackageFile(name, 'index.dic').split(/\r?\n/).slice(1)) {
    const [stem = '', flags = ''] = line.trim().split('/');
    yield { stem, affixes: Array.from(flags).flatMap((flag) => byFlag.get(flag) ?? []) };
  }
}

function derive(word: string, affixes: Affix[], kind: Affix['kind']): string[] {
  return [word, ...affixes.flatMap((affix) => (affix.kind === kind && affix.apply(word)) || [])];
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
    affixes.set(flag, [...(affixes.get(flag) ?? []), { kind, apply }]);
  }
  return affixes;
}
