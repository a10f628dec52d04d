/** Whether this is an exported file. It has no editor and no address of its own, and the build drops what needs them. */
export const OFFLINE = import.meta.env.MODE === 'offline';
