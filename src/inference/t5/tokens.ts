/** Padding, and also the token that the decoder starts from. */
export const PAD = 0;
export const END = 1;
