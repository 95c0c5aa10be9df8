import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Span } from '../../src/core/text/span';
import { readEntitySpans, type EntitySpan } from './bracketed-entities';
import { readLines } from './files';
import { inTextOrder, type LabelledText, type LabelledWord } from './labelled-text';
import { readWordNet } from './wordnet';
import { genderOfPronoun } from './words';

interface GumToken extends Span {
  form: string;
  pos: string;
  /** Index of the syntactic head among the document's tokens; -1 for a root. */
  head: number;
  relation: string;
  entities: string;
}

/**
 * Whole documents, paragraphs apart. A person is the head of a `person` mention that is a name or
 * a WordNet person noun; groups ("the public"), other heads and animals are left unjudged.
 */
export function readGum(dataFolder: string): LabelledText[] {
  const isPersonNoun = readWordNet(dataFolder, 'person');
  return readdirSync(join(dataFolder, 'gum'))
    .filter((file) => file.endsWith('.conllu'))
    .map((file) => {
      const { text, tokens } = readTokens(readLines(dataFolder, 'gum', file));
      const words = new Map<number, LabelledWord>();
      const unjudged: Span[] = [];
      const entities = readEntitySpans(tokens.map((token) => token.entities));
      for (const entity of entities) {
        const [id, type] = entity.fields;
        const index = headOf(entity, tokens);
        const head = tokens[index];
        if (!head || (type !== 'person' && type !== 'animal')) continue;
        const kind = kindOf(head, type === 'person' && isPersonNoun(head.form));
        const span = head.pos === 'PROPN' ? wholeName(index, entity.last, tokens) : head;
        const { start, end } = span;
        // Of a list and its first member, which share a head, the member comes first.
        if (!kind || (type === 'animal' && kind === 'name')) unjudged.push({ start, end });
        else if (!words.has(index)) words.set(index, { start, end, kind, chain: Number(id) });
      }
      // In "the critic Eduard Hanslick" and "a group of veterans" only one word is the head.
      for (const { first, last, fields } of entities.filter(
        ({ fields }) => fields[1] === 'person',
      )) {
        tokens
          .slice(first, last + 1)
          .forEach(({ form, pos, head, relation, start, end }, offset) => {
            const index = first + offset;
            if (words.has(index)) return;
            if (pos === 'PROPN' && relation === 'appos' && words.has(head)) {
              words.set(index, {
                ...wholeName(index, last, tokens),
                kind: 'name',
                chain: Number(fields[0]),
              });
            } else if (relation === 'nmod:desc' || (pos === 'NOUN' && isPersonNoun(form))) {
              unjudged.push({ start, end });
            }
          });
      }
      const group = file.replace('.conllu', '');
      return { group, text, words: inTextOrder([...words.values()]), unjudged };
    });
}

function readTokens(lines: readonly string[]): { text: string; tokens: GumToken[] } {
  const tokens: GumToken[] = [];
  let text = '';
  let sentenceStart = 0;
  let joinedUntil = 0;
  let spaceAfterJoined = true;
  for (const line of lines) {
    if (line === '# newpar' && text) text = `${text.trimEnd()}\n\n`;
    if (line.startsWith('# sent_id')) [sentenceStart, joinedUntil] = [tokens.length, 0];
    const [id = '', form = '', , pos = '', , , head, relation = '', , misc = ''] = line.split('\t');
    const spaceAfter = !misc.includes('SpaceAfter=No');
    if (/^\d+-\d+$/.test(id))
      [joinedUntil, spaceAfterJoined] = [Number(id.split('-')[1]), spaceAfter];
    if (!/^\d+$/.test(id)) continue;
    const entities = /(?:^|\|)Entity=([^|]*)/.exec(misc)?.[1] ?? '';
    const span = { start: text.length, end: text.length + form.length };
    const headIndex = head === '0' ? -1 : sentenceStart + Number(head) - 1;
    tokens.push({ ...span, form, pos, head: headIndex, relation, entities });
    const spaced =
      Number(id) === joinedUntil ? spaceAfterJoined : Number(id) > joinedUntil && spaceAfter;
    text += spaced ? `${form} ` : form;
  }
  return { text: text.trimEnd(), tokens };
}

function headOf({ first, last }: EntitySpan, tokens: readonly GumToken[]): number {
  const isRoot = ({ head, pos }: GumToken): boolean =>
    pos !== 'PUNCT' && (head < first || head > last);
  return first + Math.max(tokens.slice(first, last + 1).findIndex(isRoot), 0);
}

function kindOf(head: GumToken, isPersonNoun: boolean): LabelledWord['kind'] | undefined {
  if (genderOfPronoun(head.form)) return 'pronoun';
  if (head.pos === 'PROPN') return 'name';
  return head.pos === 'NOUN' && isPersonNoun ? 'noun' : undefined;
}

function wholeName(index: number, last: number, tokens: readonly GumToken[]): Span {
  const parts = tokens
    .slice(index, last + 1)
    .filter((token, offset) => offset === 0 || (token.head === index && token.relation === 'flat'));
  return { start: parts[0]?.start ?? 0, end: parts.at(-1)?.end ?? 0 };
}
