// From moves and members to pixels. Nothing after the playhead is ever placed.
import { curveDown } from '../parts/paths.ts';
import type { Span, Tracks, Wait } from './tracks.ts';

interface Viewport {
  width: number;
  height: number;
  /** The size of text, which marks are in proportion to. */
  em: number;
  members: string[];
  /** The moves in the whole run. */
  total: number;
  /** Where the playhead is; between two moves while it glides. */
  head: number;
}

/** The least room for one move. A run that does not fit slides under the playhead. */
export const MOVE_WIDTH = 14;
/** A run that slides anyway can give its moves more room, and then has less to redraw. */
const SLIDING_MOVE_WIDTH = 22;
/** How far above its lane a message waits, as a share of the lane's height. */
const MAIL_TRACK = 0.36;
const ARC_WIDTH = 14;

export function geometryOf({ width, height, em, members, total, head }: Viewport) {
  const laneHeight = height / members.length;
  const shown = Math.max(1, total <= width / MOVE_WIDTH ? total : width / SLIDING_MOVE_WIDTH);
  // Sliding in proportion keeps the playhead at head/total of the width, where the slider's thumb is.
  const first = total > shown ? head * (1 - shown / total) : 0;
  // Whole pixels keep lines sharp and paths short.
  const x = (move: number) => Math.round(((move - first) * width) / shown);
  const y = (member: string) => Math.round((members.indexOf(member) + 0.5) * laneHeight);

  const isVisible = ({ member, from, to }: Span) => from <= head && to >= first && members.includes(member);
  const placeSpan = <S extends Span>(span: S) => {
    const left = x(Math.max(span.from, first));
    return {
      span,
      left,
      width: x(Math.min(span.to, head)) - left,
      top: y(span.member),
      ended: span.to <= head,
    };
  };

  function placeWait(wait: Wait) {
    const { left, width, top, ended } = placeSpan(wait);
    const track = top - Math.round(MAIL_TRACK * laneHeight);
    const end = ended ? left + width : left + Math.max(width, ARC_WIDTH);
    const landing = Math.min(left + ARC_WIDTH, end);
    return {
      wait,
      flight: wait.from >= first ? curveDown([left, y(wait.sender)], [landing, track]) : null,
      queue: `M${landing},${track}H${end}`,
      delivery: ended && wait.fate === 'delivered' ? `M${end},${track}V${top}` : null,
      envelope: { left: end, top: track, fate: ended ? wait.fate : undefined },
    };
  }

  return {
    members,
    em,
    x,
    y,
    isOnScreen: (move: number) => move >= first && move <= first + shown,
    place: ({ bars, waits, beliefs, marks, loops, barriers }: Tracks) => ({
      loops: loops.filter((loop) => isVisible(loop) && loop.to <= head).map(placeSpan),
      barriers: barriers
        .filter(({ at }) => at >= first && at <= head)
        .map(({ batch, at }) => ({ batch, left: x(at) })),
      // Lane by lane, so that a title mostly keeps its slot.
      bars: bars
        .filter(isVisible)
        .map(placeSpan)
        .sort((a, b) => a.top - b.top),
      beliefs: beliefs.filter(isVisible).map(placeSpan),
      // A mailbox can hold any number of messages, and their lines all lie on top of each other.
      waits: waits.filter(isVisible).slice(-Math.ceil(shown)).map(placeWait),
      marks: marks
        .filter(({ at }) => at >= first && at <= head)
        .map((mark) => ({ mark, left: x(mark.at), top: y(mark.member) })),
    }),
  };
}

export type Geometry = ReturnType<typeof geometryOf>;
export type Placed = ReturnType<Geometry['place']>;
