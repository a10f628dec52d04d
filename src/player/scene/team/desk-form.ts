// How a team's desks are drawn in the width that each one has.

/** The figure stands beside the desk, over it with its name beside or under it, or apart in the crowd. */
export type DeskForm = 'wide' | 'plain' | 'narrow' | 'crowd';

/** The least width of each form, in em. A phone's smaller type lets a desk be narrower. */
const WIDTHS = { wide: 17.5, plain: 11, narrow: 9.5, phone: 5.9 };

export function deskFormOf(width: number, isPhone: boolean): DeskForm {
  if (width < WIDTHS[isPhone ? 'phone' : 'narrow']) return 'crowd';
  return width >= WIDTHS.wide ? 'wide' : width >= WIDTHS.plain ? 'plain' : 'narrow';
}
