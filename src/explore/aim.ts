// Which faults a search may inject.
import { FAULT_KINDS } from '../model/faults.ts';
import { meantBy } from '../model/groups.ts';
import { requireName } from '../model/input-error.ts';
import type { Model } from '../model/spec.ts';

/** A list that is absent allows everything. */
export interface Aim {
  faultKinds?: readonly string[];
  /** Members and groups. A fault on mail is aimed by the mailbox's owner. */
  faultOn?: readonly string[];
}

/** Returns a test of a fault's schedule entry. Throws an InputError for a name that the model lacks. */
export function aimedBy(model: Model, { faultKinds, faultOn }: Aim): (entry: string) => boolean {
  const targets = [...Object.keys(model.members), ...Object.keys(model.groups.member)];
  const kinds = faultKinds?.map((kind) => requireName('fault', kind, [...FAULT_KINDS]));
  const members = faultOn?.flatMap((name) =>
    meantBy(model.groups, 'member', requireName('memberOrGroup', name, targets)),
  );
  return (entry) => {
    const [member = '', kind = ''] = entry.split(':');
    return (kinds?.includes(kind) ?? true) && (members?.includes(member) ?? true);
  };
}
