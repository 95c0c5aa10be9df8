import { readGum } from '../../evaluation/corpora/gum';
import { sample } from '../../evaluation/corpora/seeded';
import { inventedWords } from '../../src/core/languages/ro/checker/invented';
import type { Engine } from '../../src/core/translation/engine';
import type { Pair } from './pair';
import { romanian } from './roles';
import { isForTraining, sentencesOf } from './sentences';

const COUNT = 400;
const LONG_AND_PLAIN = /^[A-Z][\w ,'();:%-]{110,230}\.$/;

/** The untrained model's own long translations, so that short training sentences do not undo them. */
export async function replayPairs(dataFolder: string, engine: Engine): Promise<Pair[]> {
  const all = readGum(dataFolder).filter(isForTraining).flatMap(sentencesOf);
  const texts = sample(
    all.filter(({ text }) => LONG_AND_PLAIN.test(text)),
    COUNT,
  );
  const outputs = await engine.translate(texts.map(({ text }) => ({ text })));
  return texts.flatMap(({ group, text: english }, index) => {
    const output = outputs[index];
    const target = romanian.restoreSpelling(output?.text ?? '');
    const isWhole = output?.finished && target.length > 0.9 * english.length;
    const isSound = isWhole && inventedWords(target, english, romanian).length === 0;
    return isSound ? [{ source: 'replay', group, english, tags: [], romanian: target }] : [];
  });
}
