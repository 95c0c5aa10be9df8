import { wordSet } from '../../../text/word-set';

export const PREPOSITIONS = wordSet(`la de cu în din pe pentru prin spre către despre după fără
  între dintre printre lângă peste sub până asupra contra împotriva datorită conform într- dintr-
  printr- decât ca drept`);

/** Words after which a clause, and so a subject, can start. */
export const CLAUSE_OPENERS = wordSet(`că dar iar când dacă deoarece deși încât fiindcă căci însă
  întrucât unde cum cât deci ori totuși ieri azi astăzi acum apoi atunci oare`);

export const COORDINATORS = wordSet('și sau ori nici');

const PERFECT_AUXILIARIES = wordSet('am ai a ați au');

/** Words that can stand between a verb or a noun and its adjective. */
export const DEGREE_WORDS = wordSet(`foarte prea mai deja încă cam chiar mereu întotdeauna totdeauna
  niciodată vreodată acum totuși puțin doar tot bine deseori adesea mult oarecum apoi ieri azi
  astăzi aproape tare oare cumva însă atunci ulterior probabil numai dintotdeauna deloc
  într-adevăr realmente momentan oricum`);

/** Words that grade an adjective with "de": "destul de". */
export const DEGREES_WITH_DE =
  wordSet(`atât destul extrem așa cât fel suficient deosebit incredibil uimitor
  teribil nespus grozav îngrozitor surprinzător extraordinar neobișnuit oricât`);

export const ADVERB_PHRASES = wordSet(`din_nou un_pic cu_adevărat de_asemenea de_fapt de_obicei
  pe_deplin în_sfârșit în_continuare pe_jumătate cu_totul și_eu și_tu de-a_dreptul cu_siguranță
  în_general în_prezent în_totalitate de_mult de_curând de_tot cât_mai`);

/** Words for a time, which can follow any adjective. */
export const WHEN = wordSet(`luni marți miercuri joi vineri sâmbătă duminică mâine poimâine diseară
  aseară oricând timp seara dimineața noaptea ziua vara iarna toamna primăvara săptămâna luna anul`);

/** Masculine adjectives that, near a person, are far more often adverbs or set phrases. */
export const ADVERBS =
  wordSet(`absolut adânc profund vizibil adevărat anterior anual aparent așadar brusc clar
  complet concomitent constant continuu contrar corect curând des destul direct drept efectiv
  evident exact exclusiv frecvent greu imediat inclusiv inițial intenționat îndelung încet lunar
  mult natural neapărat normal oficial periodic permanent personal posibil practic prematur probabil
  puțin rapid rar recent referitor privitor relativ respectiv săptămânal separat simultan strict
  suficient târziu temporar tot total ulterior ușor zilnic conform potrivit dat automat definitiv
  comparativ indiferent ilegal legal gratuit frig cald rău scurt lung public special exceptând
  sus jos vis deloc moderat pronunțat nelimitat neîntrerupt neașteptat voit deliberat insistent urgent`);

/** Words that look like a form of some adjective or noun, and hardly ever are one. */
export const FUNCTION_WORDS = new Set([
  ...PREPOSITIONS,
  ...CLAUSE_OPENERS,
  ...COORDINATORS,
  ...PERFECT_AUXILIARIES,
  ...DEGREE_WORDS,
  ...wordSet(`să nu se îi îl le ne te mă vă își îmi îți o un este e era erau sunt fi fie fost are
    va vor voi vei vom veți ar aș poate pot pare par care ce cine eu tu el ea ei ele al ale lui lor
    acasă afară înainte înapoi aici acolo spate toate toată toți multe mulți multă câte odată
    totodată deodată vine vin vii face fac dă ia spune zice vrea vede știe merge mere acest aceste acești acel acele acei alt altă alte alți`),
]);

/** Matches a word that starts with one of these patterns. */
export function stemsOf(list: string): RegExp {
  return new RegExp(`^(?:${list.trim().split(/\s+/).join('|')})`);
}
