import fc from 'fast-check';

/** A slot is `{masculine/feminine}`, or `A` or `B` for a role. */
const SENTENCES = [
  'The A thanked the B because {he/she} had been so kind.',
  'The A told the B that {she/he} would be late.',
  '{John/Mary} asked the A to wait for {him/her}.',
  'My {aunt/uncle} introduced the A to {her/his} B.',
  '{Mr/Mrs} Novak, a A, hurt {himself/herself}.',
  'When {she/he} arrived, the A was talking to a {boy/girl}.',
  '{He/She} paid the {female/male} A and left.',
  'The A wrote to {Sarah/David}, but {he/she} got no answer.',
  'The B packed {his/her} bag while the {queen/king} waited.',
];
const ROLES = ['nurse', 'mechanic', 'secretary', 'surgeon', 'teacher', 'pilot', 'neighbour'];

/** Short texts, each with its twin in which every gender cue is swapped. */
export const genderedTexts = fc
  .record({
    sentences: fc.array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 3 }),
    roles: fc.shuffledSubarray(ROLES, { minLength: 2, maxLength: 2 }),
  })
  .map(({ sentences, roles: [a = '', b = ''] }) => {
    const filled = sentences.join(' ').replace(/\bA\b/g, a).replace(/\bB\b/g, b);
    const choose = (side: string) => filled.replace(/\{(\w+)\/(\w+)\}/g, side);
    return { text: choose('$1'), swapped: choose('$2') };
  });
