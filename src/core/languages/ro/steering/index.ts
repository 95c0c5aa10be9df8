import type { Romanian } from '../lexicon';
import type { Steering } from '../../../translation/steering';
import { steer } from './steer';
import { areGenderTwins } from './twins';
import { isForeign, localiseNumber, numberWords, punctuate } from './typography';
import { verify } from './verify';

export function createRomanianSteering(language: Romanian): Steering {
  return {
    steer: (task) => steer(task, language),
    verify: (draft, task) => verify(draft, task, language),
    respell: (word) => language.restoreSpelling(word),
    anchor: { source: 'Translation:', target: 'Traducere:' },
    punctuate,
    isForeign,
    localiseNumber,
    numberWords,
    areGenderTwins,
  };
}
