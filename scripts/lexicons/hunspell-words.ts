import { readFileSync } from 'node:fs';

interface SuffixRule {
  strip: string;
  add: string;
  condition: RegExp;
}

/** The forms of each entry of a Hunspell dictionary with one-letter flags. Prefixes are left out. */
export function* expandDictionary(pathWithoutExtension: string): Generator<string[]> {
  const lines = (extension: string) =>
    readFileSync(`${pathWithoutExtension}.${extension}`, 'utf8').split(/\r?\n/);
  const rules = parseSuffixRules(lines('aff'));
  for (const entry of lines('dic').slice(1)) {
    const [stem = '', flags = ''] = entry.trim().split('/');
    const suffixed = [...flags]
      .flatMap((flag) => rules.get(flag) ?? [])
      .filter(({ condition }) => condition.test(stem))
      .map(({ strip, add }) => stem.slice(0, stem.length - strip.length) + add);
    yield [...new Set([stem, ...suffixed])];
  }
}

function parseSuffixRules(lines: string[]): Map<string, SuffixRule[]> {
  const rules = new Map<string, SuffixRule[]>();
  const text = (field: string) => (field === '0' ? '' : field);
  for (const line of lines) {
    const [kind, flag = '', strip = '', add = '', condition] = line.trim().split(/\s+/);
    if (kind !== 'SFX' || condition === undefined) continue;
    const rule = { strip: text(strip), add: text(add), condition: new RegExp(`${condition}$`) };
    rules.set(flag, [...(rules.get(flag) ?? []), rule]);
  }
  return rules;
}
