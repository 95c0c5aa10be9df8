import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Span } from '../../src/core/text/span';

export interface TreeWord extends Span {
  id: number;
  form: string;
  lemma: string;
  tag: string;
  features: Record<string, string | undefined>;
  head: number;
  relation: string;
}

export interface Tree {
  text: string;
  group: string;
  words: TreeWord[];
}

const FILES = ['rrt', 'simonero'].flatMap((name) =>
  ['dev', 'test'].map((part) => join(`ud-romanian-${name}`, `ro_${name}-ud-${part}.conllu`)),
);

export function readTreebanks(dataFolder: string): Tree[] {
  return FILES.flatMap((file) =>
    readFileSync(join(dataFolder, file), 'utf8')
      .trim()
      .split(/\r?\n\r?\n/)
      .map(parseTree),
  );
}

function parseTree(block: string): Tree {
  const text = /^# text = (.*)$/m.exec(block)?.[1] ?? '';
  let end = 0;
  const words = block
    .split(/\r?\n/)
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => {
      const [id, form = '', lemma = '', tag = '', , features = '', head, relation = ''] =
        line.split('\t');
      const start = text.indexOf(form, end);
      end = start + form.length;
      const pairs = features.split('|').map((each) => each.split('='));
      return {
        id: Number(id),
        form,
        lemma,
        tag,
        features: Object.fromEntries(pairs),
        head: Number(head),
        relation,
        start,
        end,
      };
    });
  return { text, group: text, words };
}
