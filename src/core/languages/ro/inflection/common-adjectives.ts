import type { Gender, GrammaticalNumber } from '../../../gender';
import { wordSet } from '../../../text/word-set';

export interface Agreement {
  gender: Gender;
  number: GrammaticalNumber;
}

/** An adjective or participle without an article. */
export interface Adjective extends Agreement {
  inflect(agreement: Agreement): string;
}

const CELLS: readonly Agreement[] = [
  { gender: 'masculine', number: 'singular' },
  { gender: 'feminine', number: 'singular' },
  { gender: 'masculine', number: 'plural' },
  { gender: 'feminine', number: 'plural' },
];

const rows = (table: string) => table.split(',').map((row) => row.trim().split(/\s+/));

/** Common adjectives whose ending does not give them away. */
const LISTED =
  rows(`bun bună buni bune, rău rea răi rele, nou nouă noi noi, vechi veche vechi vechi,
  tânăr tânără tineri tinere, bătrân bătrână bătrâni bătrâne, sigur sigură siguri sigure,
  nesigur nesigură nesiguri nesigure, singur singură singuri singure, mândru mândră mândri mândre,
  trist tristă triști triste, bolnav bolnavă bolnavi bolnave, liber liberă liberi libere,
  sincer sinceră sinceri sincere, înalt înaltă înalți înalte, scund scundă scunzi scunde,
  slab slabă slabi slabe, gras grasă grași grase, deștept deșteaptă deștepți deștepte,
  prost proastă proști proaste, nebun nebună nebuni nebune, calm calmă calmi calme,
  sărac săracă săraci sărace, mic mică mici mici, drag dragă dragi dragi, treaz trează treji treze,
  mort moartă morți moarte, viu vie vii vii, beat beată beți bete, sătul sătulă sătui sătule,
  ales aleasă aleși alese, înțeles înțeleasă înțeleși înțelese, dator datoare datori datoare,
  timid timidă timizi timide, confuz confuză confuzi confuze, flămând flămândă flămânzi flămânde,
  blând blândă blânzi blânde, onest onestă onești oneste, modest modestă modești modeste,
  leneș leneșă leneși leneșe, drăguț drăguță drăguți drăguțe, isteț isteață isteți istețe,
  înțelept înțeleaptă înțelepți înțelepte, plin plină plini pline, demn demnă demni demne,
  matur matură maturi mature, sever severă severi severe, celebru celebră celebri celebre,
  străin străină străini străine, vesel veselă veseli vesele, fidel fidelă fideli fidele,
  loial loială loiali loiale, orb oarbă orbi oarbe, surd surdă surzi surde, șef șefă șefi șefe,
  principal principală principali principale, local locală locali locale, apt aptă apți apte,
  român română români române, american americană americani americane, dur dură duri dure,
  binevenit binevenită bineveniți binevenite, dat dată dați date, fost fostă foști foste`);

const ENDINGS = rows(`iat iată iați iate, at ată ați ate, it ită iți ite, ut ută uți ute,
  ât âtă âți âte, os oasă oși oase, ins insă inși inse, is isă iși ise, us usă uși use,
  as asă ași ase, ent entă enți ente, ant antă anți ante, bil bilă bili bile, iv ivă ivi ive,
  ist istă iști iste, nic nică nici nice, tic tică tici tice, ător ătoare ători ătoare,
  itor itoare itori itoare`);

/** Words that end like adjectives and often stand where one could. */
const NOT_ADJECTIVES = wordSet(`absolut acasă adevărat aparent atât câte constant decât deosebit
  efectiv evident exclusiv frecvent imediat inclusiv înainte întrucât neapărat oricât permanent
  poate posibil practic probabil recent relativ respectiv spate suficient toate tocmai totodată
  niciodată vreodată deodată odată datorită dată date politică ajutor viitor trimite permite
  transmite promite admite discută ajută caută ascultă execută arată iată tată evită invită merită
  solicită ezită prezintă reprezintă există insistă asistă rezistă explică comunică critică lasă
  scoate bate constată`);

const LISTED_BY_FORM = new Map(LISTED.flatMap((forms) => forms.map((form) => [form, forms])));

/** Reads a lower-case word. A bare ending is trusted only on a stem of some length. */
export function readAdjective(word: string): Adjective | undefined {
  if (NOT_ADJECTIVES.has(word)) return undefined;
  const listed = LISTED_BY_FORM.get(word);
  if (listed) return adjective(listed.indexOf(word), '', listed);
  for (const forms of ENDINGS) {
    const index = forms.findIndex((ending) => word.endsWith(ending));
    if (index < 0) continue;
    const stem = word.slice(0, word.length - (forms[index]?.length ?? 0));
    if (/^\p{Ll}{3,}$/u.test(stem)) return adjective(index, stem, forms);
  }
  return undefined;
}

function adjective(form: number, stem: string, forms: readonly string[]): Adjective | undefined {
  const cell = CELLS[form];
  return (
    cell && {
      ...cell,
      inflect({ gender, number }) {
        const index = CELLS.findIndex((each) => each.gender === gender && each.number === number);
        return stem + (forms[index] ?? '');
      },
    }
  );
}
