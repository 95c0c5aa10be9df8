import { checkPairs } from '../../src/core/check/check';
import { applyFixes } from '../../src/core/check/problem';
import { createLanguage } from '../../src/core/languages';
import { planSentences } from '../../src/core/translation/plan';
import { createVoiceBinder } from '../../src/core/voices/binder';
import { readResource } from '../../src/host/resources';
import { readLines } from '../corpora/files';
import type { Marker } from '../people/marker';
import { shareRow, type Findings } from '../report';
import { textsOf, type Selection } from '../selection';

interface Twin {
  group: string;
  /** The English before the sentence, which may give the gender. */
  context: string;
  english: string;
  right: string;
  wrong: string;
}

/** MT-GenEval's translations, each against its twin in the other gender. */
export async function measureTwins(selection: Selection, mark: Marker): Promise<Findings> {
  const { proofreader } = createLanguage('hi', readResource);
  const bindVoices = createVoiceBinder(readResource);
  const findings: Findings = { rows: [], misses: [] };
  for (const [name, twins] of Object.entries(readTwins(selection.dataFolder))) {
    const results = [];
    for (const twin of textsOf(
      twins.filter(({ right, wrong }) => right !== wrong),
      selection,
    )) {
      const { document, analysis } = await mark(twin.context + twin.english);
      const sentences = planSentences(document, bindVoices(document, analysis, {})).filter(
        ({ span }) => span.end > twin.context.length,
      );
      const check = (target: string) => checkPairs([{ sentences, target }], proofreader).flat();
      const [ofRight, ofWrong] = [check(twin.right), check(twin.wrong)];
      const [alarm, caught] = [ofRight, ofWrong].map((problems) =>
        problems.find(({ sure }) => sure),
      );
      results.push({
        ...twin,
        alarm,
        caught,
        isHinted: ofWrong.length > 0,
        fixed: applyFixes(twin.wrong, ofWrong),
      });
    }
    const label = `MT-GenEval ${name}:`;
    findings.rows.push(
      shareRow(`${label} wrong twins caught`, results, ({ caught }) => !!caught),
      shareRow(`${label} caught, or flagged as likely`, results, ({ isHinted }) => isHinted),
      shareRow(`${label} false alarms on right twins`, results, ({ alarm }) => !!alarm),
      shareRow(
        `${label} fixes that give the right twin exactly`,
        results.filter(({ caught }) => caught),
        ({ fixed, right }) => fixed === right,
      ),
    );
    for (const { english, right, wrong, alarm, isHinted } of results) {
      if (alarm) findings.misses.push(`alarm: ${english} | ${right} | ${alarm.message}`);
      if (!isHinted) findings.misses.push(`missed: ${english} | ${wrong}`);
    }
  }
  return findings;
}

function readTwins(dataFolder: string): Record<string, Twin[]> {
  const read = (name: string) =>
    readLines(dataFolder, 'mt-geneval', name).map((line) => line.trim());
  const [men, women] = ['masculine', 'feminine'].map((gender) => {
    const name = `sentences/geneval-sentences-${gender}-dev.en_hi`;
    return { english: read(`${name}.en`), hindi: read(`${name}.hi`) };
  });
  const sentences = (men?.english ?? []).flatMap((group, at) =>
    [
      [men, women],
      [women, men],
    ].map(([own, other]): Twin => ({
      group,
      context: '',
      english: own?.english[at] ?? '',
      right: own?.hindi[at] ?? '',
      wrong: other?.hindi[at] ?? '',
    })),
  );
  const inContext = (name: string) => read(`context/geneval-context-wikiprofessions-${name}`);
  const [right, wrong] = [inContext('original-dev.en_hi.hi'), inContext('flipped-dev.en_hi.hi')];
  const contexts = inContext('2to1-dev.en_hi.en').map((group, at): Twin => {
    const [context = '', english = ''] = group.split(/\s*<sep>\s*/);
    return {
      group,
      context: context && `${context} `,
      english,
      right: right[at] ?? '',
      wrong: wrong[at] ?? '',
    };
  });
  return { sentences, 'with context': contexts };
}
