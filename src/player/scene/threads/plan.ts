// What to draw across the scene at this move: lines that stay, and things that fly.
import { eventsOf, type Event } from '../../../model/events.ts';
import type { Thing } from '../../../run/things.ts';
import type { IconName } from '../../parts/icons.ts';
import type { Session } from '../../session.svelte.ts';
import type { Marks } from '../../tools/why/trail.ts';
import { lookedAt } from '../board/inspection.ts';
import type { SceneState } from '../scene.svelte.ts';
import type { Place } from './routes.ts';

export interface Thread {
  kind: 'letter' | 'ghost' | 'look' | 'clash' | 'trail' | 'hop' | 'pin' | 'hold' | 'wait';
  from: Place;
  to: Place;
  /** Whose colour it has. */
  member?: string;
  /** A pin joins nothing: it puts the numbers of a trail's hops on one thing. */
  numbers?: number[];
}

export interface Flight {
  from: Thing;
  to: Thing;
  member: string;
  icon: IconName;
  /** It turns back halfway: it was refused, or it never arrived. */
  fails?: boolean;
}

/** More lines than this explain nothing. */
const MOST_LETTERS = 3;
const MOST_FLIGHTS = 8;

export function threadsOf(session: Session, scene: SceneState): Thread[] {
  const { cursor, traced } = session;
  return traced?.hops.length
    ? trailUpTo(cursor, traced)
    : [...tethers(session, scene), ...news(session, scene)];
}

/** An arrow leads from a member to the lock that it waits for, and on to its holder. In a deadlock they make a ring. */
function tethers({ state }: Session, { waits }: SceneState): Thread[] {
  return [
    ...Object.entries(state.locks).map(([lock, member]): Thread => ({
      kind: 'hold',
      from: `lock:${lock}`,
      to: `context:${member}`,
      member,
    })),
    ...waits.map(({ member, lock }): Thread => ({
      kind: 'wait',
      from: `context:${member}`,
      to: `lock:${lock}`,
      member,
    })),
  ];
}

function news(session: Session, { events, shortfall }: SceneState): Thread[] {
  const { run, cursor, state, prompt } = session;
  const isWaiting = (to: string, id: number) =>
    state.members[to]?.mailbox.some((message) => message.id === id);
  const letters = events.flatMap((event): Thread | [] =>
    event.type === 'sent' && !prompt && isWaiting(event.to, event.message.id)
      ? { kind: 'letter', from: `member:${event.member}`, to: `mailbox:${event.to}`, member: event.member }
      : [],
  );
  // A group's letters are shown together, or it would seem that some of them were left out.
  const copies = eventsOf(events, 'broadcast').at(-1)?.recipients.length ?? 0;
  if (!shortfall) return letters.slice(-Math.max(MOST_LETTERS, copies));

  const { clash, missing } = shortfall;
  // Its label would lie over the buttons for the members' moves.
  const verdict = session.lab.bench?.steering ? undefined : lookedAt(run, cursor);
  return [
    ...missing.slice(0, 1).map(({ holder, member }): Thread => ({
      kind: 'ghost',
      from: `member:${holder}`,
      to: `mailbox:${member}`,
    })),
    ...(verdict?.things ?? [])
      .filter((thing) => thing.startsWith('receipt:'))
      .map((to): Thread => ({
        kind: 'look',
        from: `context:${verdict!.member}`,
        to,
        member: verdict!.member,
      })),
    ...(clash ? [{ kind: 'clash' as const, from: clash[0], to: clash[1] }] : []),
  ];
}

/** The way into the latest hop stands out from the trail behind it. */
function trailUpTo(cursor: number, { stations }: Marks): Thread[] {
  const passed = stations.filter(({ move }) => move <= cursor);
  const things = [...new Set(passed.map(({ thing }) => thing))];
  return [
    ...passed.flatMap(({ thing, onTo }): Thread | [] =>
      onTo && onTo !== thing && things.includes(onTo)
        ? { kind: onTo === passed.at(-1)!.thing ? 'hop' : 'trail', from: thing, to: onTo }
        : [],
    ),
    ...things.map((to): Thread => ({
      kind: 'pin',
      from: to,
      to,
      numbers: passed.flatMap(({ thing }, index) => (thing === to ? index + 1 : [])),
    })),
  ];
}

export function flightsIn(events: Event[]): Flight[] {
  return events.flatMap(flightsOf).slice(-MOST_FLIGHTS);
}

function flightsOf(event: Event): Flight[] {
  const { member } = event;
  const self: Thing = `member:${member}`;
  const fly = (from: Thing, to: Thing, icon: IconName, fails?: boolean): Flight => ({
    from,
    to,
    icon,
    member,
    fails,
  });
  const fact = (name = ''): Thing => `fact:${member}:${name}`;

  switch (event.type) {
    case 'sent':
      return [fly(self, `mailbox:${event.to}`, 'mail')];
    case 'delivered':
      return [
        {
          ...fly(`mailbox:${member}`, fact(Object.keys(event.message.facts)[0]), 'mail'),
          member: event.message.from,
        },
      ];
    case 'read':
      return Object.entries(event.files).map(([name, file]) => fly(`file:${file}`, fact(name), 'eye'));
    case 'inspected':
      return [fly(`receipt:${event.task}`, fact(Object.keys(event.facts)[0]), 'eye')];
    case 'swapped':
      return [fly(self, `file:${event.file}`, 'pen')];
    case 'wrote':
    case 'added':
      return Object.keys(event.files).map((file) => fly(self, `file:${file}`, 'pen'));
    case 'remembered':
      return [fly(self, `notebook:${member}`, 'pen')];
    case 'checked':
      return [fly(self, `check:${event.name}`, 'eye')];
    case 'claimed':
      return [fly(`task:${event.task}`, self, 'file')];
    case 'released':
      return [fly(`member:${event.owner}`, `task:${event.task}`, 'undo')];
    case 'locked':
      return [fly(`lock:${event.lock}`, self, 'lock')];
    case 'unlocked':
      return [fly(self, `lock:${event.lock}`, 'unlock')];
    case 'spawned':
      return [fly(self, `member:${event.newcomer}`, 'plus')];
    case 'completed':
    case 'approved':
    case 'reported':
      return [fly(self, `task:${event.task}`, 'check')];
    case 'rejected':
      return [fly(self, `task:${event.task}`, 'cross')];
    case 'judged':
      return [fly(self, `task:${event.task}`, event.passed ? 'check' : 'cross')];
    case 'refused':
      return (['task', 'file', 'mailbox', 'lock'] as const).map((kind) =>
        fly(self, `${kind}:${event.subject}`, 'ban', true),
      );
    case 'boundary':
    case 'turn-ended':
    case 'ignored':
    case 'created':
    case 'unblocked':
    case 'noted':
    case 'forgot':
    case 'worked':
    case 'chose':
    case 'restarted':
    case 'spoke':
    case 'adjourned':
    case 'proposed':
    case 'preapproved':
    case 'escalated':
    case 'ruled':
    case 'dropped':
    case 'duplicated':
    case 'misaddressed':
    case 'echoed':
    case 'wiped':
    case 'stopped':
    case 'timed-out':
    case 'broadcast':
    case 'exited':
    case 'broke':
      return [];
  }
}
