import { overlaps, type Span } from '../../src/core/text/span';
import { readGum } from '../corpora/gum';
import type { LabelledText } from '../corpora/labelled-text';
import { readLitBank } from '../corpora/litbank';
import { shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';
import type { Marker } from './marker';

const EXCERPT = 40;

interface Hit {
  isRight: boolean;
  excerpt: string;
}

/** How many of the role nouns and names in whole documents are found, and nothing else. */
export async function measureFinding(selection: Selection, mark: Marker): Promise<Findings> {
  const gum = await findIn(textsOf(readGum(selection.dataFolder), selection), mark);
  const litBank = await findIn(textsOf(readLitBank(selection.dataFolder), selection), mark);
  const both = {
    labelled: [...gum.labelled, ...litBank.labelled],
    found: [...gum.found, ...litBank.found],
  };
  const row = (measure: string, hits: Hit[], target?: string) =>
    shareRow(measure, hits, ({ isRight }) => isRight, target);
  const wrong = (label: string, hits: Hit[]) =>
    hits.filter(({ isRight }) => !isRight).map(({ excerpt }) => `${label}: ${excerpt}`);
  return {
    rows: [
      row('people found in GUM and LitBank: recall', both.labelled, '90%'),
      row('people found in GUM and LitBank: precision', both.found, '92%'),
      row('GUM alone: recall', gum.labelled),
      row('GUM alone: precision', gum.found),
    ],
    misses: [...wrong('missed', both.labelled), ...wrong('no person', both.found)],
  };
}

async function findIn(texts: readonly LabelledText[], mark: Marker) {
  const labelled: Hit[] = [];
  const found: Hit[] = [];
  for (const { text, words, unjudged = [] } of texts) {
    const people = words.filter(({ kind }) => kind !== 'pronoun');
    const { mentions } = await mark(text);
    const meets = (span: Span, others: readonly Span[]) =>
      others.some((each) => overlaps(each, span));
    const hit = ({ start, end }: Span, others: readonly Span[]): Hit => ({
      isRight: meets({ start, end }, others),
      excerpt: [
        text.slice(Math.max(0, start - EXCERPT), start),
        `[${text.slice(start, end)}]`,
        text.slice(end, end + EXCERPT),
      ]
        .join('')
        .replace(/\s+/g, ' '),
    });
    labelled.push(...people.map((person) => hit(person, mentions)));
    // Neither corpus marks all animals.
    const judged = mentions.filter(
      (each) => meets(each, people) || (each.category !== 'animal' && !meets(each, unjudged)),
    );
    found.push(...judged.map((mention) => hit(mention, people)));
  }
  return { labelled, found };
}
