// A SCORM 1.2 package: one SCO, which is the exported page, and its manifest.
import { createHash } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { blurbOf } from '../lesson/text.ts';
import { matchLanguage } from '../locale/language.ts';
import { offlineFile, type Edition } from '../course/offline-file.ts';

const PAGE = 'index.html';
const MOST_TITLE_CHARACTERS = 200;

export function scormPackage(template: string, edition: Edition): Uint8Array {
  return zipSync({
    'imsmanifest.xml': strToU8(manifestOf(edition)),
    [PAGE]: strToU8(offlineFile(template, { ...edition, scorm: true })),
  });
}

/** XML has no way to write most control codes, so they become spaces. */
function xmlText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function titleOf({ lessons: [lesson, ...others], start }: Edition): string {
  if (!lesson || others.length > 0) return 'Agent Team Lab';
  const { title } = blurbOf(lesson, matchLanguage([start.lang ?? 'en']));
  return Array.from(title).slice(0, MOST_TITLE_CHARACTERS).join('');
}

function manifestOf(edition: Edition): string {
  const title = `<title>${xmlText(titleOf(edition))}</title>`;
  // An id may be no XML name. The same lessons give the same identifier, by which an LMS knows an update.
  const ids = edition.lessons.map(({ id }) => id).join();
  const identifier = `agent-team-lab-${createHash('sha256').update(ids).digest('hex').slice(0, 12)}`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${identifier}" version="1"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
    xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="lab" identifierref="page">
        ${title}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}
