const THIS_MACHINE = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether another device could open this address at all. */
export function isReachable({ protocol, hostname }: Pick<URL, 'protocol' | 'hostname'>): boolean {
  return /^https?:$/.test(protocol) && !THIS_MACHINE.test(hostname);
}
