import { readFlores, readTatoeba } from '../corpora/parallel';
import type { Findings, Row } from '../report';
import { textsOf, type Selection } from '../selection';
import { bleu, chrf } from './overlap';
import type { Translators } from './translate';

/** Overlap with human translations, for the whole pipeline and for the published model. */
export async function measureQuality(
  selection: Selection,
  translators: Translators,
): Promise<Findings> {
  const rows: Row[] = [];
  for (const [name, read] of Object.entries({ FLORES: readFlores, Tatoeba: readTatoeba })) {
    const once = new Map(read(selection.dataFolder).map((each) => [each.group, each]));
    const texts = textsOf([...once.values()], selection);
    for (const [way, label] of [
      ['pipeline', 'whole pipeline'],
      ['raw', '`--raw`'],
    ] as const) {
      const results = await translators[way](texts.map(({ english }) => english));
      const scored = texts.map(({ romanian }, index) => ({
        translation: results[index]?.translation ?? '',
        reference: romanian,
      }));
      rows.push({
        measure: `${name} BLEU / chrF++, ${label}`,
        value: `${bleu(scored).toFixed(1)} / ${chrf(scored).toFixed(1)}`,
        count: texts.length,
        target: way === 'pipeline' ? 'no lower than `--raw`' : undefined,
      });
    }
  }
  return { rows, misses: [] };
}
