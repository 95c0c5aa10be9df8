import { assembleTranslation } from '../core/translation/assemble';
import { planSentences } from '../core/translation/plan';
import type {
  PlannedSentence,
  SentenceTranslator,
  TranslatedSentence,
} from '../core/translation/sentence';
import type { VoicedAnalysis } from '../core/voices/binder';
import type { Party } from '../core/voices/voices';
import { tagRemarks } from './analyse';
import type { Part } from './parts';
import { offsetInInput, type Remark } from './report';

/** Enough for the engine to batch sentences of like length, and few enough to show progress. */
const SENTENCES_A_STEP = 64;

export interface TranslatedPart {
  part: Part;
  text: string;
  remarks: Remark[];
  /** The sentences that depend on a party who is not set. */
  unset: { offset: number; parties: Party[] }[];
}

type PartToTranslate = Part & { analysis?: VoicedAnalysis };

/** Translates several documents in shared batches. `onShare` runs from 0 to 1. */
export async function translateParts(
  parts: readonly PartToTranslate[],
  translator: SentenceTranslator,
  onShare: (share: number) => void,
): Promise<TranslatedPart[]> {
  const plans = parts.map((part) => ({ part, plan: planSentences(part.document, part.analysis) }));
  const jobs = plans.flatMap(({ plan }) => plan.map(({ job }) => job));
  const results: TranslatedSentence[] = [];
  for (let done = 0; done < jobs.length; done += SENTENCES_A_STEP) {
    onShare(done / jobs.length);
    results.push(...(await translator.translate(jobs.slice(done, done + SENTENCES_A_STEP))));
  }
  let used = 0;
  return plans.map(({ part, plan }) => {
    const own = results.slice(used, (used += plan.length));
    const text = assembleTranslation(part.document, plan, own);
    const unset = plan.flatMap(({ segment, span }, index) => {
      const parties = own[index]?.unset;
      return parties ? [{ offset: offsetInInput(part, { ...span, segment }), parties }] : [];
    });
    return { part, text, unset, remarks: [...tagRemarks(part), ...flagRemarks(part, plan, own)] };
  });
}

/**
 * An undecided person is one question, so only the first mention is noted. The role of a party
 * who is not set is left to the question about that party.
 */
function flagRemarks(
  part: PartToTranslate,
  plan: readonly PlannedSentence[],
  results: readonly TranslatedSentence[],
): Remark[] {
  const noted = new Set<number>();
  return plan.flatMap(({ segment, span, mentions }, index) =>
    (results[index]?.flags ?? []).flatMap(({ kind, message, person }): Remark[] => {
      const mention = person === undefined ? undefined : mentions[person];
      if (kind === 'undecided' && mention) {
        const party = part.analysis?.roles.get(mention);
        if (party && results[index]?.unset?.includes(party)) return [];
        if (noted.has(mention.person)) return [];
        noted.add(mention.person);
      }
      const offset = offsetInInput(part, mention ?? { ...span, segment });
      return [{ offset, level: kind === 'undecided' ? 'note' : 'warning', message }];
    }),
  );
}
