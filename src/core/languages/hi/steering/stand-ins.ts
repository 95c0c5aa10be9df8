import type { Gender } from '../../../gender';
import { editDraft, relink, type Draft } from '../../../translation/draft';
import { rewrite } from '../../../translation/rewrite';
import type { SteeringTask } from '../../../translation/steering';
import type { Steps } from '../../../translation/steps';
import { substitute } from '../../substitute';
import { nounEndingAt } from '../grammar/nominals';
import { wordsIn } from '../grammar/words';
import type { Lexicon } from '../lexicon';
import { nameBy, type Noun } from '../lexicon/nouns';
import { spanOf } from '../people/locate';
import { portray, type Cast } from './mend';

/** Somebody whom the plain translation got wrong, and the noun to call them by. */
export interface Miscast {
  member: Cast;
  gender: Gender;
  noun: Noun;
}

/** English words whose gender a model knows, in the singular and the plural. Best first. */
const STAND_INS = [
  { feminine: ['woman', 'women'], masculine: ['man', 'men'] },
  { feminine: ['girl', 'girls'], masculine: ['boy', 'boys'] },
  { feminine: ['actress', 'actresses'], masculine: ['actor', 'actors'] },
  { feminine: ['princess', 'princesses'], masculine: ['prince', 'princes'] },
  { feminine: ['queen', 'queens'], masculine: ['king', 'kings'] },
] as const;
const MOST_ROUNDS = 2;

/**
 * Translates with a gendered word for each of them, and puts their own nouns where those land.
 * Nothing if no round has each stand-in exactly once, in a translation as sound as the plain one.
 */
export function* translateWithStandIns(
  task: SteeringTask,
  miscast: readonly Miscast[],
  plain: Draft,
  lexicon: Lexicon,
): Steps<Draft | undefined> {
  const count = (lemma: string, { text }: Draft) =>
    wordsIn(text, lexicon).filter((word) =>
      nounEndingAt(word, lexicon)?.readings.some(({ noun }) =>
        lexicon.nounsFor(lemma).includes(noun),
      ),
    ).length;
  const unused = STAND_INS.filter(({ masculine: [lemma] }) => count(lemma, plain) === 0);
  for (let round = 0; round < MOST_ROUNDS && round + miscast.length <= unused.length; round++) {
    const standIns = miscast.map(({ member, gender }, at) => {
      const [lemma = '', plural = ''] = unused[round + at]?.[gender] ?? [];
      return { ...member, lemma, text: member.number === 'plural' ? plural : lemma };
    });
    const wording = rewrite(
      task.text,
      standIns.flatMap((each) => substitute(task.text, each.person, each.text)),
    );
    const draft = relink(yield* task.translate(wording.text), wording);
    const edits = portray(task.text, standIns, draft, lexicon).flatMap(
      ({ of, place, isOblique }) => {
        const own = miscast[of];
        if (!place || !own) return [];
        const form = { gender: own.gender, number: own.member.number, oblique: isOblique };
        return [{ ...spanOf(place), text: nameBy(own.noun, form) }];
      },
    );
    const isEachOnce =
      edits.length === miscast.length && standIns.every(({ lemma }) => count(lemma, draft) === 1);
    if (isEachOnce && draft.flags.length <= plain.flags.length) return editDraft(draft, edits);
  }
  return undefined;
}
