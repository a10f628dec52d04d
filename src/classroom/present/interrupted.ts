// A reload in the middle of a class comes back to the slides, where nothing counts as the teacher's own progress.
import { Records } from '../../page/storage.ts';

const records = new Records<{ isOn: true }>({
  name: 'presenting',
  version: 1,
  area: 'sessionStorage',
  isValid: (record): record is { isOn: true } => record.isOn === true,
});

export function notePresenting(isPresenting: boolean): void {
  if (isPresenting) records.write('tab', { isOn: true });
  else records.remove('tab');
}

/** Any other visit to the site is no class, even in the same tab. */
export function wasInterrupted(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload' && records.read('tab').status === 'read';
}
