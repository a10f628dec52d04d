// Which parts of the player a host shows. These names are public: the widget's attributes take them.
import { requireName } from '../model/input-error.ts';

const PANELS = [
  'title',
  'team',
  'board',
  'files',
  'checks',
  'timeline',
  'recap',
  'tables',
  'transcript',
] as const;
const CONTROLS = ['scenario', 'params', 'playback', 'predictions', 'what-if'] as const;
export type Piece = (typeof PANELS)[number] | (typeof CONTROLS)[number];

const COMPACT: Piece[] = ['team', 'board', 'files', 'checks', 'playback', 'predictions'];

export interface Layout {
  pieces: readonly string[];
  /** Denser, for a column of about 600 px. */
  compact: boolean;
  /** Inside somebody else's page, whose scroll and headings are not ours to touch. */
  guest: boolean;
  /** Waits at every prediction and choice, also while playing by itself. */
  holds?: boolean;
  /** The members to draw, if not all. */
  members?: readonly string[];
}

export const WHOLE: Layout = { pieces: [...PANELS, ...CONTROLS], compact: false, guest: false };

/** Each list holds names with spaces or commas between them, or `none`. Throws an InputError on any other name. */
export function guestLayout({
  panels,
  controls,
  compact,
}: {
  panels?: string;
  controls?: string;
  compact: boolean;
}): Layout {
  const pick = (kind: 'panel' | 'control', all: readonly Piece[], list: string | undefined) =>
    list?.match(/[^\s,]+/g)?.map((name) => requireName(kind, name, [...all, 'none'])) ??
    all.filter((piece) => !compact || COMPACT.includes(piece));
  return {
    pieces: [...pick('panel', PANELS, panels), ...pick('control', CONTROLS, controls)],
    compact,
    guest: true,
  };
}
