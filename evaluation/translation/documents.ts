import { completeTargets } from '../../src/core/edits/complete';
import { settleDocument } from '../../src/core/edits/settle';
import { writeSettled } from '../../src/core/edits/write';
import type { SourceDocument } from '../../src/core/formats/segment';
import type { SentenceTranslator, TranslatedSentence } from '../../src/core/translation/sentence';

interface Analysed {
  document: SourceDocument;
  analysis?: Parameters<typeof settleDocument>[1];
}

/** Drafts and writes documents by the product's own steps. They share the model's batches. */
export async function translateDocuments(
  documents: readonly Analysed[],
  translator: SentenceTranslator,
): Promise<{ text: string; results: TranslatedSentence[] }[]> {
  const plans = documents.map(({ document, analysis }) => ({
    document,
    units: settleDocument(document, analysis).settled,
  }));
  const all = await completeTargets(
    plans.flatMap(({ units }) => units),
    () => Promise.resolve(translator),
    { onShare: () => undefined },
  );
  return plans.map(({ document, units }) => {
    const own = all.splice(0, units.length);
    const results = own.flatMap(({ candidates }) => candidates.machine ?? []);
    return { text: writeSettled(document, own), results };
  });
}
