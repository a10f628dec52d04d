import type { Aim } from '../../../explore/aim.ts';
import { plain } from '../../../locale/sentence.ts';
import { FAULT_KINDS } from '../../../model/faults.ts';
import type { Labels } from '../../../narrate/labels.ts';
import type { ToolWords } from '../bench.svelte.ts';

/** The faults that a search may inject, as a phrase; nothing if it may inject none. */
export function describeFaults(
  { faults = 0, faultKinds = FAULT_KINDS, faultOn }: Aim & { faults?: number },
  labels: Labels,
  { aim }: ToolWords['search'],
): string | undefined {
  const kinds = FAULT_KINDS.filter((kind) => faultKinds.includes(kind)).map((kind) => aim.kinds[kind]);
  if (faults === 0 || kinds.length === 0 || faultOn?.length === 0) return undefined;
  const allowed = aim.upTo({ faults, kinds: plain(labels.list(kinds)) });
  return faultOn
    ? aim.onlyOn({ allowed, targets: plain(labels.list(faultOn.map(labels.recipient))) })
    : allowed;
}
