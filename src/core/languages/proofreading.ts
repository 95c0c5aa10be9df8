import type { Language } from '.';
import type { Proofreader } from '../check/proofreader';
import type { ReadResource } from '../resources';
import { createRomanianProofreader } from './ro/proofreader';

export function proofreaderOf(language: Language, read: ReadResource): Proofreader {
  switch (language.code) {
    case 'ro':
      return createRomanianProofreader(language, read);
  }
}
