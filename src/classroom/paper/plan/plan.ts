// Fits lessons into one class.
import { totalOf, type Activity } from './activities.ts';

export const LENGTHS = [45, 90] as const;
/** The minutes of the closing round, which takes up whatever is too short for anything else. */
const CLOSING = { least: 3, most: 10 };

export interface Agenda {
  main: Activity[];
  further: Activity[];
}

export interface Slot {
  /** The minute of the class at which it starts. */
  from: number;
  minutes: number;
}

export interface Plan<Of> {
  lessons: { of: Of; rows: (Activity & Slot & { isFurther: boolean })[] }[];
  /** Time that the lessons have nothing to fill with. */
  spare?: Slot;
  closing: Slot;
  /** Where the next class starts: in the middle of a lesson that was too long, or with the next one. */
  next?: { of: Of; activity: Activity };
}

function asManyAsFit<T>(items: T[], room: number, minutesOf: (item: T) => number): T[] {
  let spent = 0;
  return items.filter((item) => (spent += minutesOf(item)) <= room);
}

/** The start of a lesson that is too long. If it can, it stops before a scenario, which so keeps its challenges. */
function firstPartOf({ main }: Agenda, room: number): Activity[] {
  const most = asManyAsFit(main, room, ({ minutes }) => minutes).length;
  if (most === 1) return [main[0]!, { ...main[1]!, kind: 'part', minutes: room - main[0]!.minutes }];
  const cut = main.findLastIndex(({ kind }, index) => kind === 'scenario' && index > 1 && index <= most);
  return main.slice(0, cut < 0 ? most : cut);
}

/** The lessons take turns to add something, so that none gets all of the time. */
function fillersOf(agendas: Agenda[], room: number): Activity[] {
  const inTurn = agendas
    .flatMap(({ further }) => [...further.entries()])
    .sort(([one], [other]) => one - other)
    .map(([, activity]) => activity);
  const taken: Activity[] = [];
  for (const activity of inTurn) if (totalOf([...taken, activity]) <= room) taken.push(activity);
  return taken;
}

/**
 * Takes whole lessons in their order while they fit, and fills the rest of the time from those lessons. Only if that
 * leaves much over does it begin one that will not fit.
 */
export function planOf<Of extends Agenda>(agendas: Of[], length: number): Plan<Of> {
  const room = length - CLOSING.least;
  const whole = asManyAsFit(agendas, room, ({ main }) => totalOf(main));
  const afterMain = room - totalOf(whole.flatMap(({ main }) => main));
  const fillers = fillersOf(whole, afterMain);
  const left = afterMain - totalOf(fillers);
  const following = agendas[whole.length];
  const begun = following && left + CLOSING.least > CLOSING.most ? firstPartOf(following, left) : [];

  let clock = 0;
  const slot = (minutes: number): Slot => ({ from: (clock += minutes) - minutes, minutes });
  const row = (activity: Activity) => ({
    ...activity,
    ...slot(activity.minutes),
    isFurther: fillers.includes(activity),
  });
  const lessons = whole.map((of) => ({
    of,
    rows: [...of.main, ...of.further.filter((activity) => fillers.includes(activity))].map(row),
  }));
  if (following && begun.length > 0) lessons.push({ of: following, rows: begun.map(row) });
  const spare = length - clock > CLOSING.most ? slot(length - clock - CLOSING.most) : undefined;
  return {
    lessons,
    spare,
    closing: slot(length - clock),
    next: following && { of: following, activity: following.main.find((each) => !begun.includes(each))! },
  };
}
