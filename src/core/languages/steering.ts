import type { Steering } from '../translation/steering';
import type { Language } from '.';
import { createRomanianSteering } from './ro/steering';

export function steeringOf(language: Language): Steering {
  switch (language.code) {
    case 'ro':
      return createRomanianSteering(language);
  }
}
