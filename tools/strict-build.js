import { build, createLogger, mergeConfig } from 'vite';

/** Vite's build, but a warning fails it. */
export async function strictBuild(config) {
  const customLogger = createLogger('warn');
  // How long the plugins take says more about the machine than about the code.
  const untimed = { build: { rolldownOptions: { checks: { bundlerTimings: false } } } };
  await build({ ...mergeConfig(config, untimed), configFile: false, logLevel: 'warn', customLogger });
  if (customLogger.hasWarned) throw new Error(`The ${config.mode} build gave a warning, printed above.`);
}
