const words = (list: string) => list.trim().split(/\s+/);

/** Nouns in real use that dictionary-ro, last revised in 2013, lacks. All decline regularly. */
export const MISSING_NOUNS = {
  /** Recent words, and a few names of peoples. */
  masculine: words(`
    barist blogger DJ eurodeputat facilitator fotojurnalist influencer kinetoterapeut
    livrator malaezian masterand muntenegrean optometrist ortodont rapper somelier subcontractant
    supererou terminolog texan vegan venezuelean vlogger`),
  feminine: [
    // The feminines of the words above.
    ...words(`
      baristă bloggeriță eurodeputată facilitatoare fotojurnalistă influenceriță kinetoterapeută
      livratoare malaeziană masterandă muntenegreancă optometristă rapperiță subcontractantă
      supereroină texană vegană venezueleană vloggeriță`),
    // Usual in the press and in job adverts, where the dictionary has only the masculine.
    ...words(`
      astronaută burlăciță coechipieră copreședintă coproprietară designeră dispeceră fizioterapeută
      gardiană grefieră halterofilă intervievatoare librară lideră machieuză maseuză nutriționistă
      omoloagă patrioată paznică politiciană psihoterapeută recepționistă suporteră terapeută
      trișoare vagaboandă vicepreședintă virtuoază vocalistă zilieră`),
    // Marked as disputed, so written only when the user asks for suffixes.
    ...words(`
      arheologă bancheră cancelară chirurgă mentoră ministră ofițeră pompieră teologă trezorieră`),
  ],
};

export const MISSING_FORMS = [
  // Regular forms left out of a word that the dictionary has.
  ...words(`
    agresoarea ambasadoarea antrenoarei antrenoarelor antreprenoarei antreprenoarelor arbitre
    arbitrei arbitrele arbitrelor avertizoarea avertizoarei avertizori avertizorii avertizorilor
    baritoni baritonii baritonilor cascadoarei cascadoarelor coloneli colonelii colonelilor
    controloarei controloarelor dirijoarei dirijoarelor dresoarei dresoarelor fane fanei fanele
    fanelor kenyane kenyanei kenyanele kenyanelor kenyani kenyanii kenyanilor
    predecesoarea recuperatoarea recuperatoarei regizoarea schioarei schioarelor sportivei
    stewardul stewardului stewarzi stewarzii stewarzilor succesoarea supervizoarea`),
  // The feminine of "ateu".
  ...words('atee ateea ateei ateele ateelor'),
  // Parts of phrases.
  ...words(`
    neuroștiințe ORL podcasturi postdoctoral postdoctorală postdoctorale postdoctorali UX viceprim`),
];
