import { accepts, mends } from './checker-support';

describe('Romanian checker: agreement', () => {
  describe('before the noun', () => {
    mends(`
      A venit un profesoară. => A venit o profesoară.
      Am cunoscut o inginer. => Am cunoscut un inginer.
      I-am scris unui profesoare. => I-am scris unei profesoare.
      Acest doctoriță lucrează aici. => Această doctoriță lucrează aici.
      Am vorbit cu doi studente. => Am vorbit cu două studente.
      Le-am scris celor doi actrițe. => Le-am scris celor două actrițe.
      Amândoi surorile au venit. => Amândouă surorile au venit.
      Toate băieții au venit. => Toți băieții au venit.
      Primul candidată a intrat. => Prima candidată a intrat.
      Al doilea candidată a intrat. => A doua candidată a intrat.
      Este cel mai bună elevă. => Este cea mai bună elevă.
      A venit o tânăr profesoară. => A venit o tânără profesoară.
      Noul directoare a sosit. => Noua directoare a sosit.
      S-a transformat într-un regină. => S-a transformat într-o regină.
      Stimate doamnă, vă scriu. => Stimată doamnă, vă scriu.
      Un victimă a scăpat. => O victimă a scăpat.`);
    accepts(`
      Eu o critic mereu.
      A fost profesoară zece ani.
      Este din nou profesoară.
      Au venit nouă profesori.
      Stimați doamne și domni, bună seara.
      Am făcut două copii după act.
      Tânăra medic a intrat.
      A venit o femeie medic.
      Căutăm un inginer/o ingineră.
      Cele două personaje sunt reușite.`);
  });

  describe('after the noun', () => {
    mends(`
      Sora meu a plecat. => Sora mea a plecat.
      I-am dat surorii meu cartea. => I-am dat surorii mele cartea.
      Fata acesta cântă. => Fata aceasta cântă.
      Am cunoscut o fată frumos. => Am cunoscut o fată frumoasă.
      Este un băiat foarte înaltă. => Este un băiat foarte înalt.
      Este o femeie înaltă și slab. => Este o femeie înaltă și slabă.
      Am vorbit cu profesoara nou. => Am vorbit cu profesoara nouă.
      I-am scris unei colege bolnav. => I-am scris unei colege bolnave.
      Fata cel mică doarme. => Fata cea mică doarme.
      Este o prietenă al Mariei. => Este o prietenă a Mariei.
      Studenții străine au sosit. => Studenții străini au sosit.
      Fata al cărui tată a sunat e aici. => Fata al cărei tată a sunat e aici.`);
    accepts(`
      Profesoara liceului nou a sosit.
      Cartea profesorului publicată ieri se vinde bine.
      Am primit un cadou de la mama cumpărat în Italia.
      Ochii fetei albaștri străluceau.
      A vorbit cu fata calm.
      A privit fata mirat.
      Am văzut o actriță recent.
      Elevul ascultă lecția.
      Clientul completă formularul.
      Profesorul critică planul.
      I-am spus băiatului asta.
      O iubesc pe mama cel mai mult.
      Băieții și fetele obosiți au adormit.
      Doamna director general a semnat.
      A intrat o femeie elegant îmbrăcată.
      Am multe fotografii ale orașului.
      O femeie grav rănită a ajuns la spital.`);
  });

  describe('in the predicate', () => {
    mends(`
      Profesoara este obosit. => Profesoara este obosită.
      Ea nu a fost invitat la nuntă. => Ea nu a fost invitată la nuntă.
      El este destul de tânără. => El este destul de tânăr.
      Pacienta este chel. => Pacienta este cheală.
      Fetele vor fi premiați. => Fetele vor fi premiate.
      Sora lui Ion este căsătorit. => Sora lui Ion este căsătorită.
      Profesoara de la liceul nou a fost concediat. => Profesoara de la liceul nou a fost concediată.
      Femeia care a sunat ieri era supărat. => Femeia care a sunat ieri era supărată.
      Mama, care locuiește la țară, este bolnav. => Mama, care locuiește la țară, este bolnavă.
      Cunosc o fată care este îndrăgostit. => Cunosc o fată care este îndrăgostită.
      Victima a fost grav rănit. => Victima a fost grav rănită.
      Pacienta trebuie să fie operat. => Pacienta trebuie să fie operată.
      Fata era obosită și flămând. => Fata era obosită și flămândă.
      Mama și fiica sunt plecați. => Mama și fiica sunt plecate.
      Mama și fiul sunt plecate. => Mama și fiul sunt plecați.
      Ea este cel mai înalt din clasă. => Ea este cea mai înaltă din clasă.
      El este profesoară. => El este profesor.
      Ea este fratele meu. => Ea este sora mea.`);
    accepts(`
      Profesoara a plecat și a cumpărat pâine.
      Fata ar fi plecat mai devreme.
      Pentru mama este important.
      Profesorul de română este bun.
      Mama copilului este obosită.
      Fata este sigur acasă.
      Ea este rar la birou.
      Ea se simte minunat.
      Femeia care spune că Ion este bolnav minte.
      Băiatul și fetele sunt obosiți.
      Șeful este o femeie.
      Ea este medic.
      Ea este avocat.
      Ea este angajat al firmei.
      Femeile sunt buni manageri.
      Ea este cel mai bun medic.
      Fata este greu de mulțumit.
      Fata este mândră de rezultat.
      Ea este membru al consiliului.
      Ea este un bun profesor.
      Ministrul Ana Pop a fost numită ieri.
      Victima, un bărbat de 30 de ani, a fost transportat la spital.
      Candidatul este invitat/invitată la interviu.`);
  });

  describe('in pronouns', () => {
    mends(`
      L-am văzut pe profesoară. => Am văzut-o pe profesoară.
      Am sunat-o pe fratele meu. => L-am sunat pe fratele meu.
      Îl aștept pe mama. => O aștept pe mama.
      O cunosc pe băiat. => Îl cunosc pe băiat.
      Vreau să-l ajut pe fată. => Vreau să o ajut pe fată.
      N-am găsit-o pe director. => Nu l-am găsit pe director.
      I-am chemat pe fete. => Le-am chemat pe fete.
      Fata pe care l-am cunoscut a plecat. => Fata pe care am cunoscut-o a plecat.
      Băiatul pe care o iubește a plecat. => Băiatul pe care îl iubește a plecat.
      Pe sora ta l-am văzut ieri. => Pe sora ta am văzut-o ieri.`);
    accepts(`
      A vărsat-o pe băiat.
      O face pe șeful.
      L-am văzut pe fratele fetei.
      I-am văzut pe fete și pe băieți.
      Cartea profesorului pe care am citit-o e bună.
      Am văzut-o pe doamna director.
      Le-am prezentat pe băieți.`);
  });
});
