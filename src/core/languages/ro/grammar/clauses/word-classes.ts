import { wordSet } from '../../../../text/word-set';
import { stemsOf } from '../words';

/** Adjectives that say what state a person is in, and so describe one wherever they stand. */
export const STATES = wordSet(`singur obosit epuizat extenuat istovit ostenit odihnit adormit treaz
  viu mort teafăr nevătămat sănătos bolnav răcit rănit beat amețit leșinat inconștient conștient
  flămând înfometat însetat sătul nemâncat nedormit desculț dezbrăcat îmbrăcat încălțat ud
  fericit nefericit bucuros încântat mulțumit nemulțumit satisfăcut ușurat entuziasmat emoționat
  supărat furios nervos enervat iritat indignat revoltat jignit dezamăgit descurajat disperat
  speriat îngrozit înspăimântat îngrijorat neliniștit liniștit agitat stresat panicat șocat
  mirat uimit surprins nedumerit uluit confuz derutat plictisit rușinat stânjenit jenat mândru
  îndrăgostit căsătorit divorțat necăsătorit grăbit pregătit nepregătit hotărât convins curios
  nerăbdător recunoscător gânditor zâmbitor tăcut nemișcat neajutorat neputincios însoțit
  neînsoțit neînarmat înarmat nepoftit neinvitat neobservat nevăzut nestingherit vinovat nevinovat
  tânăr bătrân sărac bogat născut originar aflat așezat învins victorios învingător triumfător
  responsabil atent neatent calm mișcat frânt dezorientat netulburat nechemat indisponibil absent
  politicos nepoliticos amabil ghemuit dispus sleit domiciliat plin murdar vânăt`);

/** Participles that are adverbs after any verb but "a fi": "a vorbit deschis". */
export const MANNER = wordSet(`deschis apăsat răspicat repetat organizat detaliat amănunțit
  minunat ciudat plăcut neplăcut urât curat cinstit greșit limitat treptat reușit susținut
  îndelungat neîncetat necontenit accelerat sacadat stins șoptit răgușit aprins ascuțit exagerat`);

/** These join a subject to what it is. */
export const LINKS = wordSet(`sunt ești este e suntem sunteți eram erai era erați erau fost fi fiu
  fii fie fim fiți fiind nefiind fu fusese fusesem fuseseși fuseseră`);

export const BECOMES = stemsOf('dev[ie] răm[aâ] par$ par[ie]$ păr[eu] pară$ trebui merit ajun');

/** With "se", these say how the subject is, or what it claims to be. */
export const FEELS =
  stemsOf(`simt simț consider cred crez declar doved prefac prefăc prefăcu arat arăt
  vad văd văz vez ved trez n[aă][sș][ct] afl las lăs ști vre vo[ir] dor ț[ii]n d[aă]`);

/** What follows these is never an adverb: "se consideră norocos". */
export const JUDGES = stemsOf('consider cred crez socot doved');

/** These have no object, so that an adjective after them is about the subject. */
export const MOVES = stemsOf(`v[ie]n vii rev[ie]n plec pleac ajun intr ieș ies sos st[aă]$ sta[uit]
  stăt stăm mur mor$ moar trăi dorm doarm adorm adoarm mer[gs] umbl zac zăc căz cad scăp scap
  alerg alearg fug aștept așteapt zâmb r[âa][dsz] pl[âa]n[gs] oft trec cre[sș][ct] ap[aă]r porn
  termin sfârș urc cobo tăc tac ar[aă][tț] tresăr rătăc călător continu sări sar`);

/** These say what their object is, or is made: "l-a găsit mort". */
export const RENDERS =
  stemsOf(`f[aă]c fă$ l[aă]s găs consider ț[ii]n ții menți v[aă][dz] ve[dz] cre[dz]
  ști prin[dsz] surprin declar num[ei] vre vo[ir] dor[ei] pref[ei]r adu[cs] sco[sta] simt simț`);
