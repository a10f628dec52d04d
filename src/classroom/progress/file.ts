// Progress as a file, to carry to another browser.
import { isTable, type Table } from '../../model/json.ts';
import { download } from '../../page/download.ts';
import { isMark, VERSION, type Marks } from './marks.ts';

const KIND = 'agent-team-lab-progress';
/** Far more than the course can fill, and little enough to leave storage for drafts. */
const MOST_BYTES = 200_000;

export type Refusal =
  { problem: 'large' | 'foreign' | 'newer' | 'unopened' } | { problem: 'damaged'; entry: string };

const save = (name: string, data: object) => download(`${name}.json`, `${JSON.stringify(data, null, 2)}\n`);

export const saveMarks = (marks: Marks) => save(KIND, { kind: KIND, v: VERSION, marks });

export const saveUnreadable = (records: Table<string>) => save(`${KIND}-unreadable`, records);

/** All of the file, or none of it. */
export async function readMarks(file: Blob): Promise<{ marks: Marks } | Refusal> {
  if (file.size > MOST_BYTES) return { problem: 'large' };
  let data: unknown;
  try {
    data = JSON.parse(await file.text());
  } catch (error) {
    return { problem: error instanceof SyntaxError ? 'foreign' : 'unopened' };
  }
  if (!isTable(data) || data.kind !== KIND) return { problem: 'foreign' };
  const { v, marks } = data;
  if (typeof v === 'number' && v > VERSION) return { problem: 'newer' };
  if (v !== VERSION) return { problem: 'damaged', entry: 'v' };
  if (!isTable(marks)) return { problem: 'damaged', entry: 'marks' };
  const entry = Object.keys(marks).find((name) => !isMark(name, marks[name]));
  return entry === undefined ? { marks: marks as Marks } : { problem: 'damaged', entry: entry.slice(0, 100) };
}
