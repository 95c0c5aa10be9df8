import type { Span } from '../../core/text/span';

/** Padding, and also the token that the decoder starts from. */
export const PAD = 0;
export const END = 1;

/** A token and the characters that it stands for. */
export interface Token extends Span {
  id: number;
}
