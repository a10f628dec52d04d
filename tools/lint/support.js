// What browser-compat-data says of the browsers in ESLint's `settings.browsers`.
// A feature in `settings.optionalFeatures` may be missing, and so may its parts.
import DATA from '@mdn/browser-compat-data' with { type: 'json' };
import semver from 'semver';

/** A version in the data is a number, a bound such as `≤37`, `preview` or false. */
function isReached(needed, version) {
  const least = semver.coerce(String(needed));
  return least !== null && semver.gte(semver.coerce(version), least);
}

const isPlain = ({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name;

function shortfalls(support, browsers) {
  return Object.entries(browsers).flatMap(([browser, version]) => {
    const spans = [support[browser]].flat().filter(isPlain);
    const covers = (span) =>
      isReached(span.version_added, version) && !isReached(span.version_removed, version);
    return spans.some(covers) ? [] : `${DATA.browsers[browser].name} ${version}`;
  });
}

const featureAt = (path) => path.reduce((branch, key) => branch?.[key], DATA)?.__compat;

/**
 * Reports at `loc` if a supported browser lacks a feature. Each of `paths` is a place where the data may
 * keep it, and the first that exists decides. A name that the data does not know is the project's own.
 */
export function requireSupport(context, loc, paths) {
  const path = paths.find(featureAt);
  if (!path) return;
  const { browsers, optionalFeatures } = context.settings;
  const name = path.join('.');
  if (optionalFeatures.some((optional) => `${name}.`.startsWith(`${optional}.`))) return;
  const lacking = shortfalls(featureAt(path).support, browsers);
  if (lacking.length > 0) context.report({ loc, message: `${name} is missing from ${lacking.join(', ')}.` });
}
