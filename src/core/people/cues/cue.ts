import type { Gender } from '../../gender';
import type { Evidence } from '../analysis';
import type { Reference } from '../references';

/** Something that gives one reference a gender, before any link is followed. */
export interface Cue extends Pick<Evidence, 'kind' | 'gender' | 'place' | 'confidence'> {
  reference: Reference;
  /** Says why, as a clause without a full stop. */
  statement: string;
}

/** A cue in the words of the text, as against a tag or a decision. */
export interface TextCue extends Cue {
  gender: Gender;
}
