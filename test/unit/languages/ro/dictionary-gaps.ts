const words = (list: string) => list.trim().split(/\s+/);

/** Nouns in real use that dictionary-ro, last revised in 2013, lacks. All decline regularly. */
export const MISSING_NOUNS = {
  /** Recent and specialist words, and names of peoples and animals. */
  masculine: words(`
    abuzator antierou bahamian bahreinian bangladeshian barbadian barist behaviorist belizian
    bhutanez bioinformatician biostatistician biotehnolog blogger bruneian cașmirian catalogator
    chiropractician concedent constituitor DJ ecografist emiratez eritreean eurodeputat
    facilitator fotojurnalist francizor galerist gambian gemolog hawaiian herpetolog
    hipnoterapeut hipster influencer jihadist kinetoterapeut kosovar lemur licențiator livrator
    malaezian maldivian masterand mauritian mercantizor milenial molah muntenegrean naturopat
    neonatolog neurobiolog nigerin ombudsman optometrist ortodont osteopat parodontolog poluator
    procrastinator qatarez rapper reflexoterapeut rottweiler sikh sociopat somelier spaniel
    streamer subcontractant supererou superutilizator supremacist tamil teckel telesalariat
    terminolog texan trol tunzător vegan venezuelean vlogger zimbabwian`),
  feminine: [
    // The feminines of the words above.
    ...words(`
      abuzatoare antieroină bahamiană bahreiniană bangladeshiană barbadiană baristă behavioristă
      beliziană bhutaneză bioinformaticiană biostatisticiană biotehnologă bloggeriță bruneiană
      cașmiriană catalogatoare chiropracticiană concedentă constituitoare ecografistă emirateză
      eritreeană eurodeputată facilitatoare fotojurnalistă francizoare galeristă gemologă
      hawaiiană herpetologă hipnoterapeută hipsteriță influenceriță jihadistă kinetoterapeută
      kosovară licențiatoare livratoare malaeziană maldiviană masterandă mercantizoare milenială
      muntenegreancă naturopată neonatologă neurobiologă nigerină optometristă osteopată
      parodontologă poluatoare procrastinatoare qatareză rapperiță reflexoterapeută sociopată
      somelieră streameriță subcontractantă supereroină superutilizatoare supremacistă tamilă
      telesalariată terminologă texană tunzătoare vegană venezueleană vloggeriță`),
    // In use, or regularly formed, where the dictionary has only the masculine.
    ...words(`
      apologetă arheologă astronaută audiologă bibliografă bijutieră bișnițăreasă burlăciță
      catihetă cedentă chirurgă chiulangioaică coechipieră copreședintă coproprietară
      criptografă crupieră demografă designeră dispeceră fitoterapeută fizioterapeută
      fotoreporteră francizată gardiană grefieră halterofilă hipioată intervievatoare
      istoriografă librară lideră lobbyistă lumânărăreasă machieuză maseuză mentoră microbiologă
      nefrologă neurochirurgă neuropsihologă nutriționistă omoloagă outsideră paleontologă
      parioare patiseră patrioată paznică peruchieră politiciană porcăriță psihoterapeută
      recepționistă resortisantă semizeiță spadasină sufleuză suporteră surferiță teologă
      terapeută trișoare vagaboandă vampiriță vicepreședintă virtuoază vocalistă zilieră zulusă`),
    // Nouns with no masculine beside them.
    ...words(`
      căpcăună dantelăreasă diaconiță matriarhă superfemeie suricată`),
    // Marked as disputed, so written only when the user asks for suffixes.
    ...words(`
      bancheră boxeră cancelară demnitară dramaturgă fundașă hackeriță impresară jandarmeriță
      ministră notăriță ofițeră pietonă pompieră prefectă procuroare prorectoră rectoră
      subsecretară trezorieră vameșă vânătoriță viceprimăriță`),
  ],
};

export const MISSING_FORMS = [
  // Regular forms left out of a word that the dictionary has.
  ...words(`
    agresoarea ambasadoarea andorrane andorranei andorranele andorranelor andorrani andorranii
    andorranilor antrenoarei antrenoarelor antreprenoarei antreprenoarelor aranjoarei
    aranjoarelor arbitre arbitrei arbitrele arbitrelor arhivara arhivarei arhivarele arhivarelor
    avertizoarea avertizoarei avertizori avertizorii avertizorilor baritoni baritonii
    baritonilor cascadoarei cascadoarelor codebitoarei codebitoarelor coloneli colonelii
    colonelilor controloarei controloarelor dirijoarei dirijoarelor dresoarei dresoarelor fane
    fanei fanele fanelor francizatul francizatului francizații francizaților kenyane kenyanei
    kenyanele kenyanelor kenyani kenyanii kenyanilor nicaraguani nicaraguanii nicaraguanilor
    nituitoarei nituitoarelor outsideri outsiderii outsiderilor outsiderul outsiderului
    paraguayane paraguayanei paraguayanele paraguayanelor paraguayani paraguayanii
    paraguayanilor potârnichii predecesoarea recrute recrutei recrutele recrutelor
    recuperatoarea recuperatoarei regizoarea revizoarei revizoarelor samoani samoanii samoanilor
    schioarei schioarelor sportivei stewardul stewardului stewarzi stewarzii stewarzilor
    succesoarea supervizoarea surferi surferii surferilor surferul surferului testeri testerii
    tongane tonganei tonganele tonganelor tongani tonganii tonganilor tripleți tripleții
    tripleților uruguayane uruguayanei uruguayanele uruguayanelor uruguayani uruguayanii
    uruguayanilor vorbăreței`),
  // The feminine of "ateu".
  ...words('atee ateea ateei ateele ateelor'),
  // Nouns that the dictionary lacks, and whose plural no rule gives.
  ...words(`
    contraparte contrapartea contrapărți contrapărții contrapărțile contrapărților orca orcă
    orci orcii orcile orcilor`),
  // Parts of phrases.
  ...words(`
    back băiețoasă băiețoase beagle bioetică bowling cacadu catering cherokee chihuahua collie
    DevOps end full gajist gajistă gajiste gajiști gujarati husky neuroștiințe ninja ORL
    podcasturi postdoctoral postdoctorală postdoctorale postdoctorali protezist protezistă
    proteziste proteziști punjabi skateboarding snowboard stack UX viceprim`),
];
