import { buildLog } from '../../shared/build-log.ts';
import { gnuDiagnostics } from '../../shared/diagnostics.ts';

const c = gnuDiagnostics('c|cc|cpp|cxx|h|hh|hpp|hxx|tcc|ipp|inc|m|mm|cu');
const SYSTEM = '/(?:usr|opt|nix|Library|Applications)(?![^:]*/src/)(?=[^:]*/include/)/';

/** gcc and clang, alone or under make, CMake or Ninja. */
export const native = buildLog({
  name: 'make',
  sign: /\.(?:[ch](?:c|h|pp|xx)?|mm?|cu):\d+:\d+: |\] (?:Building|Linking|Compiling) |(?:cc|\+\+|clang)(?:-\d\d)? +-/,
  diagnostics: {
    ...c,
    // Standard headers have no extension.
    head: new RegExp(`${c.head.source.replace('^(', `^(${SYSTEM}[^:]+:\\d+:\\d+|`)}`),
    lead: /^In file included from |^ {16,}from \S+:\d+[,:]$|^[^\s:]+: (?:In |At )|^[^\s:]+:\d+:\d+: {3}(?:required|recursively) /,
    library: new RegExp(`^(?:In file included from | +from )?${SYSTEM}`),
  },
  step: /^(?:\S*[/-])?(?:cc|gcc|g\+\+|c\+\+|clang(?:\+\+)?)(?:-\d+)? (?:.* )?-[co] |^(?:ar [a-zA-Z]{2,5}|ranlib) \S+\.a\b|^(?!\[100%\] Built)\[(?: *\d+%|\d+\/\d+)\] (?:Building|Linking|Built target|Compiling|Generating) |^ {2}(?:CC|CXX|CCLD|CXXLD|AR|LD) {2,}\S+$/,
  outcome: /^g?make(?:\[\d+\])?: \*\*\* |^ninja: build stopped|^\[100%\] Built /,
  placeless:
    /^(?:\S*[/-])?(?:collect2|cc1\w*|cc|gcc|[cg]\+\+|clang(?:\+\+)?)(?:-\d+)?: (?:fatal )?error: /,
  banner: /^g?make\[\d+\]: Entering directory /,
  noise:
    /^g?make\[\d+\]: Leaving directory |^\d+ warnings? generated\.$|^-- (?:The \w+ compiler identification is |Detecting \w+ compile|Check for working \w+ compiler: \S+ - skipped$|Configuring done|Generating done|Build files have been written )/,
});

export const swift = buildLog({
  name: 'swift',
  sign: ['Building for debugging', 'Building for production', '.swift:'],
  diagnostics: { ...gnuDiagnostics('swift'), source: /^ *\d+ \|/, body: /^ *(?:\d+ )?\|/ },
  step: /^\[\d+\/\d+\] (?:Compiling|Emitting|Write|Wrapping|Linking|Applying|Planning) |^Building for \w+\.\.\.$/,
  outcome: /^Build complete!|^error: /,
});
