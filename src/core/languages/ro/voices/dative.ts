import { withoutAccents } from '../../../translation/words';
import { keyAt, type Sentence } from '../grammar/sentence';
import { FUNCTION_WORDS, stemsOf } from '../grammar/words';

/** Without accents. The one whom these are done to is in the dative. */
const DATIVE_VERBS = stemsOf(`multum spun spus spui zic zis da$ dau$ dai$ dam$ dat$ dati$ dea$ dand
  trimi ofer plac dor(?!m) urez uram$ ureaz recomand scri[esu] cer[ue]?$ cerem ceru permi adu[cs]
  explic promi raspun trebui par[eu]?$ parut amint reamint imagin inchipu sugere suger prezint
  prezent datore dator multam comunic transmi furniz acord apartin lipse lipsi convin povest
  garant propun propus impartas imprumut arat este$ e$ era$ fie$ fost$ sunt$ pasa pese intampl
  cumpar plat return rambur solicit doresc stau$ stam$ sete$ foame$ frig$ frica$ teama$ greu$ usor$`);
/** With these it is in the accusative, whatever follows. */
const ACCUSATIVE_VERBS =
  stemsOf(`ro[ag]a?g? rug ajut astept asteapt iub invit sun[aei]?$ sunat sunam
  intreb intreab inform anunt contact simt simti conect deconect autentific inregistr inscri abon
  gand uit intoarc intors afl bucur felicit salut sfatu incuraj intereseaz deranj duc dus$ culc
  trez grab opr astept indemn avertiz`);
const AUXILIARY =
  /^(?:a[mișru]?|ați|voi|vei|va|vom|veți|vor|mai|fi|și|tot|po[tț]i?|poate|put(?:em|eți|ea|ut))$/;
const OPENS_OBJECT =
  /^(?:un|o|niște|ace(?:st|ast|șt)\p{L}*|toate|toți|câteva|orice|propri\p{L}+|ceva|nimic|griji)$/u;
const ADVERBIAL =
  /^(?:săptămâna|luna|anul|ziua|seara|dimineața|noaptea|vara|iarna|data|așa|abia|asemenea|destul|acasa|prima|ultima|doamna|domnul|cineva|mama|tata|tatăl|(?:când|unde|cum|altunde)va)$/;

/** The verb that a pronoun belongs to, past any auxiliaries. */
export function verbAfter(sentence: Sentence, pronoun: number): number {
  let at = pronoun + 1;
  while (AUXILIARY.test(keyAt(sentence, at)) && sentence.tokens[at + 1]?.isWord) at++;
  return at;
}

/** "Vă" is both cases, and the singular tells them apart: "îți spun", "te văd". */
export function takesDative(sentence: Sentence, verb: number): boolean {
  const [word = ''] = keyAt(sentence, verb).split('-');
  const plain = withoutAccents(word);
  const next = keyAt(sentence, verb + 1);
  if (next === 'seama' || next === 'griji') return true;
  if (DATIVE_VERBS.test(plain)) return true;
  if (ACCUSATIVE_VERBS.test(plain)) return false;
  // A verb has one direct object, so where a noun is that object the pronoun is not.
  if (OPENS_OBJECT.test(next)) return true;
  return /(?:ul|a|le|ii)$/.test(next) && !FUNCTION_WORDS.has(next) && !ADVERBIAL.test(next);
}
