import type { Flag } from './sentence';
import type { SteeredPerson } from './steering';

export function notHonoured({ text, gender, index }: SteeredPerson): Flag {
  return {
    kind: 'gender-not-honoured',
    message: `“${text}” should be ${gender}, but the translation may not show it. Check the words that agree.`,
    person: index,
  };
}
