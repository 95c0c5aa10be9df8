import assert from 'node:assert/strict';
import { check, rowsOf } from './support';

describe('checking Hindi', () => {
  const wrong = rowsOf(`
    The [F:teacher] came. | शिक्षक आया। => शिक्षिका आई।
    The [M:teacher] is tired. | शिक्षिका थकी हुई है। => शिक्षक थका हुआ है।
    My new [F:doctor] lives here. | मेरा नया डॉक्टर यहाँ रहता है। => मेरी नई डॉक्टर यहाँ रहती है।
    I thanked the old [M:singer]. | मैंने बूढ़ी गायिका को धन्यवाद दिया। => मैंने बूढ़े गायक को धन्यवाद दिया।
    The [F:writer] wrote a letter. | लेखक ने एक पत्र लिखा। => लेखिका ने एक पत्र लिखा।
    The [F:writer] wrote a letter and slept. | लेखक ने पत्र लिखा और सो गया। => लेखिका ने पत्र लिखा और सो गई।
    The [F:students] came. | छात्र आए। => छात्राएँ आईं।
    Give it to the [F:students]. | इसे छात्रों को दो। => इसे छात्राओं को दो।
    Give it to the girls. | इसे अच्छे लड़कों को दो। => इसे अच्छी लड़कियों को दो।
    She is the director of the company. | वह कंपनी के निदेशक हैं। => वह कंपनी की निदेशक हैं।
    She was a good teacher. | वे एक अच्छे अध्यापक थे। => वे एक अच्छी अध्यापिका थीं।
    He lives in Delhi and works in a bank. | वह दिल्ली में रहती है और बैंक में काम करती है। => वह दिल्ली में रहता है और बैंक में काम करता है।
    He said that she would come. | उसने कहा कि वह आएगा। => उसने कहा कि वह आएगी।
    [F:Kiran] went home. | किरण घर गया। => किरण घर गई।
    Mrs Sharma will come. | श्री शर्मा आएँगे। => सुश्री शर्मा आएँगी।
    I met the [F:lawyer], who was ill. | मैं वकील से मिला, जो बीमार था। => मैं वकील से मिला, जो बीमार थी।
    The [F:manager] saw the [M:driver]. | मैनेजर ड्राइवर को देख रहा था। => मैनेजर ड्राइवर को देख रही थी।
    She worked as a singer. | उसने एक गायक के रूप में काम किया। => उसने एक गायिका के रूप में काम किया।
    [F:I] am going. | मैं जा रहा हूँ। => मैं जा रही हूँ।`);
  for (const [english = '', given = '', right = ''] of wrong) {
    it(`mends ${given}`, () => {
      assert.equal(check(english, given).fixed, right);
      assert.deepEqual(check(english, right).found, []);
    });
  }

  const right = rowsOf(`
    The [M:doctor] has come. | डॉक्टर साहब आए हैं।
    The [F:teacher] came. | शिक्षिका जी आईं।
    The [M:teacher] read a book. | शिक्षक ने किताब पढ़ी।
    The [F:teacher] ate the food. | शिक्षिका ने खाना खाया।
    The [F:doctor] got a parcel. | डॉक्टर को पार्सल मिला।
    The [F:doctor]'s house is big. | डॉक्टर का घर बड़ा है।
    She was a writer. | वह एक लेखक थीं।
    She is a good person. | वह एक अच्छा इंसान है।
    She was elected president. | उन्हें अध्यक्ष चुना गया।
    She said that it was broken. | उसने कहा कि वह टूटा हुआ था।
    She knows that they came. | वह जानती है कि वे आए थे।
    The company needs an [M:engineer]. | कंपनी इंजीनियर ढूँढ रही है।
    My mother and father came. | मेरे माता-पिता आए।
    The [F:doctor] and the driver came. | डॉक्टर और ड्राइवर आए।
    The boy was seen by the girl. | लड़की ने लड़के को देखा।
    The [F:doctor] had to be called. | डॉक्टर बुलाना पड़ा।
    The doctor came. | डॉक्टर आई।`);
  for (const [english = '', target = ''] of right) {
    it(`accepts ${target}`, () => assert.deepEqual(check(english, target).found, []));
  }

  it('makes words follow their noun where the source gives no gender', () => {
    const { found, fixed } = check('The new teacher came.', 'नया शिक्षिका आया।');
    assert.deepEqual(found, ['agreement:नया']);
    assert.equal(fixed, 'नई शिक्षिका आई।');
  });

  it('names the words, the evidence and the fix', () => {
    const [problem] = check('She works here.', 'वह यहाँ काम करता है।').problems;
    assert.match(problem?.message ?? '', /“करता” is masculine.*“she”.*Write “करती”/);
  });

  it('holds the speaker and the addressee apart', () => {
    const voices = { speaker: 'feminine', addressee: 'masculine' } as const;
    const { fixed } = check('I know that you will come.', 'मैं जानता हूँ कि आप आएँगी।', voices);
    assert.equal(fixed, 'मैं जानती हूँ कि आप आएँगे।');
  });
});
