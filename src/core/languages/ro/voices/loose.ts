import type { Party } from '../../../voices/voices';
import { keyAt, linkAmong, type Link, type Sentence } from '../grammar/sentence';
import { pairsOf } from '../inflection/agreeing-words';

const SELF: Record<Party, string> = {
  speaker: 'însumi/însămi',
  we: 'înșine/însene',
  addressee: 'însuți/însăți',
  addressees: 'înșivă/însevă',
};

const DEAR = pairsOf('dragul/draga iubitul/iubita scumpul/scumpa');
const MY = pairsOf('meu/mea');
const BOTH = pairsOf('doi/două amândoi/amândouă');

/** Words that say by themselves which party they are about: "eu însumi", "voi două". */
export function looseLinks(sentence: Sentence, party: Party): Link[] {
  const forms = pairsOf(SELF[party]);
  const pronoun = { we: 'noi', addressees: 'voi', speaker: '', addressee: '' }[party];
  return sentence.tokens.flatMap((token, at) => {
    const dear = party === 'addressee' && dearAt(sentence, at);
    if (dear) return [dear];
    const isCounted = pronoun !== '' && keyAt(sentence, at - 1) === pronoun && at < 3;
    return linkAmong(token, isCounted ? BOTH : forms) ?? [];
  });
}

/** "Dragul meu", between marks of punctuation. */
function dearAt(sentence: Sentence, at: number): Link | undefined {
  const [before, first, second, after] = [-1, 0, 1, 2].map((step) => sentence.tokens[at + step]);
  const [dear, my] = [linkAmong(first, DEAR), linkAmong(second, MY)];
  const isSetOff = !before?.isWord && (!after?.isWord || after.isName);
  return dear && my && isSetOff ? { ...dear, flip: [...dear.flip, ...my.flip] } : undefined;
}
