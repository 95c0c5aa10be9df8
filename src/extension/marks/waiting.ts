import type { Mark } from '../../protocol/messages';
import type { PersonEntry } from '../../protocol/people';

export function waitsForUser({ state }: Mark | PersonEntry): boolean {
  return state === 'open' || state === 'likely';
}
