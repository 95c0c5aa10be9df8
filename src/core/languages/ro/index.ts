import type { Language } from '..';
import type { ReadResource } from '../../resources';
import { createRomanian, type Romanian, type RomanianOptions } from './lexicon';
import { createRomanianProofreader } from './proofreader';
import { createRomanianSteering } from './steering';
import { createRomanianTerminology } from './terms';
import { createRomanianVoicing } from './voices';

export function plugInRomanian(read: ReadResource, options?: RomanianOptions): Language & Romanian {
  const language = createRomanian(read, options);
  return {
    ...language,
    steering: createRomanianSteering(language),
    voicing: createRomanianVoicing(language),
    proofreader: createRomanianProofreader(language),
    terminology: createRomanianTerminology(language),
  };
}
