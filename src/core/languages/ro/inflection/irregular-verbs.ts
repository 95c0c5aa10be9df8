/** The second-person forms of one verb in the present. */
export interface Conjugation {
  plural: string;
  singular: string;
  imperative: string;
  /** It follows "nu" in a singular prohibition. */
  infinitive: string;
}

/** Plural, singular, imperative, infinitive. */
export const IRREGULAR =
  `sunteți ești fii fi, fiți fii fii fi, aveți ai ai avea, vreți vrei vrei vrea,
  puteți poți poți putea, știți știi știi ști, faceți faci fă face, ziceți zici zi zice,
  dați dai dă da, stați stai stai sta, luați iei ia lua, beți bei bea bea, veniți vii vino veni,
  vedeți vezi vezi vedea, spuneți spui spune spune, puneți pui pune pune, țineți ții ține ține,
  rămâneți rămâi rămâi rămâne, mâncați mănânci mănâncă mânca, scrieți scrii scrie scrie,
  tăceți taci taci tăcea, cădeți cazi cazi cădea, păreți pari pari părea, plăceți placi placi plăcea,
  vindeți vinzi vinde vinde, muriți mori mori muri, ieșiți ieși ieși ieși, auziți auzi auzi auzi,
  acordați acorzi acordă acorda, continuați continui continuă continua, tăiați tai taie tăia,
  uscați usuci usucă usca, creați creezi creează crea, arătați arăți arată arăta,
  reluați reiei reia relua, preluați preiei preia prelua, redați redai redă reda,
  reveniți revii revino reveni, deveniți devii devino deveni, refaceți refaci refă reface,
  desfaceți desfaci desfă desface, reflectați reflectezi reflectează reflecta,
  apropiați apropii apropie apropia, întârziați întârzii întârzie întârzia,
  speriați sperii sperie speria, încheiați închei încheie încheia, încuiați încui încuie încuia,
  simțiți simți simte simți, mințiți minți minți minți, coborâți cobori coboară coborî,
  omorâți omori omoară omorî, contribuiți contribui contribuie contribui,
  atribuiți atribui atribuie atribui, distribuiți distribui distribuie distribui,
  apăreți apari apari apărea, dispăreți dispari dispari dispărea, îndoiți îndoiești îndoiește îndoi,
  așezați așezi așază așeza, înșelați înșeli înșală înșela, chemați chemi cheamă chema,
  cumpărați cumperi cumpără cumpăra, apărați aperi apără apăra, supărați superi supără supăra,
  numărați numeri numără număra, apăsați apeși apasă apăsa, spălați speli spală spăla,
  săriți sari sari sări, acoperiți acoperi acoperă acoperi, suferiți suferi suferă suferi,
  oferiți oferi oferă oferi, descoperiți descoperi descoperă descoperi, uitați uiți uită uita,
  legați legi leagă lega, iertați ierți iartă ierta, curățați cureți curăță curăța,
  scădeți scazi scade scădea, predați predai predă preda, înghițiți înghiți înghite înghiți,
  descuiați descui descuie descuia, turnați torni toarnă turna, fugiți fugi fugi fugi,
  descrieți descrii descrie descrie, înscrieți înscrii înscrie înscrie,
  rescrieți rescrii rescrie rescrie, comparați compari compară compara`
    .split(',')
    .map((row): Conjugation => {
      const [plural = '', singular = '', imperative = '', infinitive = ''] = row.trim().split(' ');
      return { plural, singular, imperative, infinitive };
    });
