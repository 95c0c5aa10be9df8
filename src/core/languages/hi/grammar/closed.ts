import { keySet } from '../spelling';

export const GENITIVES = keySet('का के की');
export const POSSESSIVES = keySet(
  'मेर तेर हमार तुम्हार आपक उसक उनक इसक इनक किसक जिसक जिनक सबक अपन'.replace(/\S+/g, '$&ा $&े $&ी'),
);
export const POSTPOSITIONS = keySet('ने को से में पर पे तक का के की द्वारा सहित समेत');
/** The second half of a postposition such as "के लिए". They can be no noun's modifier. */
export const RELATIONS = keySet(`लिए साथ पास बाद पहले बारे बिना बग़ैर कारण वजह तरह तरफ़ ओर ख़िलाफ़ विरुद्ध
  अलावा अतिरिक्त सिवा सिवाय अनुसार मुताबिक़ दौरान बीच ज़रिए द्वारा बावजूद बजाय बदले जगह रूप तौर नाते प्रति
  सामने आगे पीछे ऊपर नीचे अंदर भीतर बाहर यहाँ क़रीब नज़दीक निकट आसपास तहत पश्चात उपरांत दौर मद्देनज़र अंतर्गत अधीन समान बराबर लायक़ ख़ातिर`);

export const NEGATIONS = keySet('नहीं नही न ना मत');
export const EMPHASES = keySet('ही भी तो');
/** They can stand inside a verb group, or between it and its predicate. */
export const PARTICLES = new Set([...NEGATIONS, ...EMPHASES, ...keySet('क्यों कब कहाँ थोड़े कभी')]);

export const COORDINATORS = keySet('और या तथा एवं व अथवा');
export const CONJUNCTIONS = new Set([
  ...COORDINATORS,
  ...keySet(`लेकिन मगर परंतु किंतु बल्कि इसलिए इसीलिए क्योंकि चूँकि ताकि कि अगर यदि तो तब तभी जब जबकि
    फिर वरना हालाँकि यद्यपि मानो काश जहाँ अतः`),
]);
export const RELATIVES = keySet(`जो जिस जिसे जिसने जिसको जिससे जिसमें जिसका जिसकी जिसके जिन जिन्हें
  जिन्होंने जिनसे जिनमें जिनका जिनकी जिनके`);

export const THIRD_PERSONS = keySet('वह वो वे यह ये');
/** Words other than "I", "we" and "you" that can be a subject with no noun. */
export const PRONOUNS = new Set([
  ...THIRD_PERSONS,
  ...keySet('जो कोई कौन सब सभी लोग दोनों वही यही'),
]);
export const ERGATIVES = keySet(`ने मैंने मैने तूने तुमने आपने हमने उसने उन्होंने उन्होने इसने इन्होंने किसने
  जिसने जिन्होंने सबने`);
export const DATIVES = keySet(`को मुझे मुझको तुझे तुझको तुम्हें तुम्हे तुमको आपको हमें हमे हमको उसे उसको उन्हें
  उन्हे उनको इसे इसको इन्हें इनको किसे किसको जिसे जिसको जिन्हें सबको`);
export const OTHER_CASES = keySet(`मुझसे तुझसे तुमसे आपसे हमसे उससे उनसे इससे इनसे किससे जिससे जिनसे
  मुझमें उसमें इसमें उनमें इनमें जिसमें जिनमें`);
export const TITLES = keySet('श्री श्रीमान श्रीमती सुश्री कुमारी मिस्टर मिस मिसेज़ लॉर्ड लेडी डॉ. प्रो.');
export const HONORIFICS = keySet('जी साहब साहिब साहिबा महोदय महोदया सर मैडम');
