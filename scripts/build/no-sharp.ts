/** Takes the place of `sharp`, a native image library that the tokenizer's package imports. */
export default function sharp(): never {
  throw new Error('Genus is built without image support.');
}
