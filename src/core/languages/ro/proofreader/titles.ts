import type { Gender } from '../../../gender';
import { keyAt, type Sentence, type Stretch } from '../grammar/sentence';
import { TITLE } from '../grammar/titles';
import { ALL_FEATURES, type Case, type Noun, type NounPair } from '../inflection/noun';
import type { NounReading } from '../lexicon/readings';

const SHORT: Record<Gender, Record<Case, string>> = {
  masculine: { direct: 'l', oblique: 'lui', vocative: 'le' },
  feminine: { direct: 'na', oblique: 'nei', vocative: 'nă' },
};
const OFFICE = /^(?:dr|prof|ing|av)$/;

/** The title before a noun or a name, which then shows the gender: "doamna director", "dl Pop". */
export function titleBefore(
  sentence: Sentence,
  first: number,
  isName: boolean,
): (Stretch & { readings: NounReading[] }) | undefined {
  const skipStop = (at: number) => (keyAt(sentence, at) === '.' ? at - 1 : at);
  let at = skipStop(first - 1);
  const between = keyAt(sentence, at);
  const isRole = isName && !TITLE.test(between) && sentence.readingsOf(between).length > 0;
  if (isRole || OFFICE.test(between)) at = skipStop(at - 1);
  const key = keyAt(sentence, at);
  const isWhole = TITLE.test(key) && keyAt(sentence, at + 1) !== '.';
  const readings = [...(isWhole ? sentence.readingsOf(key) : []), ...readShortTitle(key)].filter(
    ({ features }) => features.number === 'singular',
  );
  return readings.length > 0 ? { first: at, last: at, readings } : undefined;
}

/** "Dl", "dnei", "d-na". */
function readShortTitle(key: string): NounReading[] {
  const stem = key.startsWith('d-') ? 'd-' : 'd';
  const nounOf = (gender: Gender): Noun => ({
    lemma: stem + SHORT[gender].direct,
    gender,
    form: (features) => stem + SHORT[gender][features.case],
  });
  const pair: NounPair = {
    status: 'standard',
    masculine: nounOf('masculine'),
    feminine: nounOf('feminine'),
  };
  return (['masculine', 'feminine'] as const).flatMap((gender) =>
    ALL_FEATURES.filter((features) => features.definite && pair[gender].form(features) === key).map(
      (features) => ({ pair, noun: pair[gender], gender, features }),
    ),
  );
}
