// Plain Node, with modules compiled as for a browser. Compiled for a server, Svelte's effects never run.
export default { name: 'client', viteEnvironment: 'client', setup: () => ({ teardown() {} }) };
