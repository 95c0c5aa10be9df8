import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org';

const LETTER = {
  '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
</Types>`,
  '_rels/.rels': `<Relationships xmlns="${OFFICE}/package/2006/relationships">
<Relationship Id="r1" Type="${OFFICE}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>
</Relationships>`,
  'word/document.xml': `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body>
<w:p><w:r><w:t>The teacher is tired.</w:t></w:r></w:p>
</w:body></w:document>`,
};

export const CLIENT_FILES = {
  'app.xlf': `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
  <file original="app" source-language="en" target-language="ro" datatype="plaintext">
    <body>
      <trans-unit id="status">
        <source>The teacher is tired.</source>
        <note>On the home page.</note>
      </trans-unit>
      <trans-unit id="save">
        <source><g id="1">Save</g> the file <x id="2"/> now.</source>
      </trans-unit>
      <trans-unit id="nurse">
        <source>The nurse said she was late.</source>
        <target state="translated">Asistentul a spus că a întârziat.</target>
      </trans-unit>
      <trans-unit id="bye">
        <source>See you soon.</source>
      </trans-unit>
    </body>
  </file>
</xliff>
`,
  'film.vtt': `WEBVTT

00:00:01.000 --> 00:00:04.000
<v Robin>It is cold in the

00:00:04.000 --> 00:00:07.000
<v Robin>old house today.

00:00:08.000 --> 00:00:11.000 align:start
<v Sam>The driver is late.
`,
  'client.tmx': '<tmx version="1.4"><header srclang="en"/><body></body></tmx>\n',
  'typing.md': 'The room of {name} is open.\n',
  'blocked.md': 'It is late.\n',
  'letter.docx': zipSync(
    Object.fromEntries(Object.entries(LETTER).map(([name, xml]) => [name, strToU8(xml)])),
  ),
};
