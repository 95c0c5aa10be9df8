import type { Replacement, Span } from '../../../text/span';

export interface Problem extends Span {
  /** `gender` contradicts what is known of a person; `agreement` contradicts the sentence itself. */
  kind: 'gender' | 'agreement';
  message: string;
  /** Index into the expected people. */
  person?: number;
  /** Edits that mend it. Those of different problems never overlap. */
  fix: Replacement[];
  /** No other fix is plausible, so this one may be applied without asking. */
  certain: boolean;
}
