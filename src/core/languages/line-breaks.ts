import { wordSet } from '../text/word-set';
import { baseLanguage } from './plurals';

/** The small words that decide where a language's subtitles may break. All in lower case. */
export interface BreakWords {
  /** They belong with the word after them. */
  leading: ReadonlySet<string>;
  /** They belong with the word before them. */
  trailing: ReadonlySet<string>;
  /** They start a clause or a phrase, so a break before them reads well. */
  opening: ReadonlySet<string>;
}

export const ENGLISH_BREAKS: BreakWords = {
  leading: wordSet(`a an the of to and or but for with by from at into as than my our your their
    its whose because if mr. mrs. ms. dr. prof.`),
  trailing: new Set(),
  opening: wordSet('and or but that which who because if when while so to with for from'),
};

const BREAKS: Record<string, BreakWords> = {
  ro: {
    leading: wordSet(`un o unui unei unor niște al a ai ale cel cea cei cele lui de la în într-un
      într-o dintr-un dintr-o pe cu din prin spre sub fără pentru despre după până între către și
      sau dar iar ci că să ca dacă care ce nu mai foarte prea se își îmi îți îi îl le ne vă mă te
      am ați au aș ar voi vei va vom veți vor s-a s-au l-a l-am i-a mi-a ne-a m-am n-am să-i să-l
      acest această acești aceste dl. dna. dr. domnul doamna`),
    trailing: wordSet(`meu mea mei mele tău ta tăi tale său sa săi sale nostru noastră noștri
      noastre vostru voastră lor`),
    opening: wordSet(`și sau dar iar ci că să ca dacă care când unde deoarece fiindcă pentru
      despre după până fără cu în la din prin`),
  },
  hi: {
    leading: wordSet('और या लेकिन एक इस उस इन उन बहुत श्री श्रीमती डॉ. मेरा मेरी मेरे अपना अपनी अपने'),
    trailing: wordSet(`ने को से में पर का की के तक लिए साथ बारे ही भी है हैं हूँ हूं हो था थी थे
      थीं रहा रही रहे गया गई गए सकता सकती सकते वाला वाली वाले जी`),
    opening: wordSet('और या लेकिन कि क्योंकि जो जब अगर तो इसलिए ताकि'),
  },
};

export function breakWordsOf(language = 'en'): BreakWords {
  return BREAKS[baseLanguage(language)] ?? ENGLISH_BREAKS;
}
