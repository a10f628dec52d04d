// Each mark is a record of its own. Tabs then never write over each other, and damage stays where it is.
import type { Table } from '../../model/json.ts';
import { Records } from '../../page/storage.ts';
import { OFFLINE } from '../../page/offline.ts';
import { isMark, VERSION, type Marks } from './marks.ts';
import type { Keeper } from './progress.svelte.ts';

/** Exported files may share a storage, and hold different lessons under one id. */
const FILE = OFFLINE ? `@${encodeURIComponent(location.pathname)}` : '';

const records = new Records<{ value: boolean }>({
  name: `progress${FILE}`,
  version: VERSION,
  isValid: (record): record is { value: boolean } => typeof record.value === 'boolean',
});

type Place = { scenario?: string; at?: string };

const places = new Records<Place>({
  name: `under-way${FILE}`,
  version: 1,
  area: 'sessionStorage',
  isValid: (record): record is Place => Object.values(record).every((value) => typeof value === 'string'),
});

export const browserKeeper: Keeper = {
  place: 'browser',
  isRecording: true,

  // A lesson in a link may take the id of a built-in one.
  counts: ({ packed }) => packed === undefined,

  read() {
    const marks: Marks = {};
    const unreadable: Table<string> = {};
    for (const name of records.ids()) {
      const reading = records.read(name);
      if (reading.status === 'absent') continue;
      if (reading.status !== 'read') unreadable[name] = reading.raw;
      else if (isMark(name, reading.value.value)) marks[name] = reading.value.value;
      else unreadable[name] = JSON.stringify(reading.value);
    }
    return { marks, unreadable };
  },

  add: (marks) =>
    Object.entries(marks)
      .map(([name, value]) => records.read(name).status === 'read' || records.write(name, { value }))
      .every(Boolean),

  clear() {
    for (const name of records.ids()) records.remove(name);
  },

  follow({ run, journey, link: { scenario, at } }) {
    if (journey.isUnderWay) places.write(run.lesson.id, { scenario, at });
  },

  underWay({ id }) {
    const reading = places.read(id);
    return reading.status === 'read' ? reading.value : undefined;
  },
};
