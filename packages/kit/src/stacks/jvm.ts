import type { Site } from './site.ts';
import { capture, captures, type Stack, stemOf, step, trait } from './stack.ts';

const JVM_SOURCES = /\.(?:java|kts?|groovy)$/;

const wrapper = (site: Site, unix: string, windows: string): string | undefined =>
  site.nearest(process.platform === 'win32' ? windows : unix);

export const mvn = (site: Site): string[] => [wrapper(site, 'mvnw', 'mvnw.cmd') ?? 'mvn', '-B'];
export const gradlew = (site: Site): string[] => [
  wrapper(site, 'gradlew', 'gradlew.bat') ?? 'gradle',
  '--console=plain',
];

const buildOf = (site: Site): string => site.text(site.find(/^build\.gradle/));

export const maven: Stack = {
  name: 'maven',
  manifest: /^pom\.xml$/,
  sources: JVM_SOURCES,
  isNested: true,
  facts(site) {
    const pom = site.text('pom.xml').replace(/<parent>[\s\S]*?<\/parent>/, '');
    const java = capture(pom, /<(?:maven\.compiler\.(?:release|source)|java\.version)>([\d.]+)/);
    return { name: capture(pom, /<artifactId>(.+?)</), traits: trait('java', java) };
  },
  check: (site, isFast) => [step(mvn(site), '-q', isFast ? 'compile' : 'test-compile')],
  test(site, { filter, files, failures }) {
    const byName = filter && (/[#*]/.test(filter) ? filter : `*${filter}*,*#*${filter}*`);
    const chosen = byName ?? (failures ?? files?.map(stemOf))?.join();
    // In a build of several modules, most have none of the chosen tests.
    const lenient = ['-Dsurefire.failIfNoSpecifiedTests=false', '-DfailIfNoTests=false'];
    return [step(mvn(site), 'test', chosen && [`-Dtest=${chosen}`, ...lenient])];
  },
  failuresIn: (output) => captures(output, /<<< (?:FAILURE|ERROR)! -+ in (\S+)/g),
  ranNothing: (output) => !/Tests run: ([1-9]\d*),(?!.*Skipped: \1\b)/.test(output),
  format: (site, files, isCheck) =>
    site.text('pom.xml').includes('spotless')
      ? [
          step(
            mvn(site),
            '-q',
            `spotless:${isCheck ? 'check' : 'apply'}`,
            `-DspotlessFiles=${files.map((file) => `.*${stemOf(file)}\\.\\w+`).join()}`,
          ),
        ]
      : [],
};

export const gradle: Stack = {
  name: 'gradle',
  manifest: /^(?:build|settings)\.gradle(?:\.kts)?$/,
  sources: JVM_SOURCES,
  facts: (site) => ({
    name: capture(site.text(site.find(/^settings\.gradle/)), /rootProject\.name *= *["'](.+?)["']/),
    traits: ['kotlin', 'android', 'spring'].filter((name) => buildOf(site).includes(name)),
  }),
  check: (site, isFast) => [
    step(gradlew(site), '-q', isFast ? 'classes' : ['testClasses', 'check', '-x', 'test']),
  ],
  test(site, { filter, files, failures }) {
    const names = filter ? [filter] : (failures ?? files?.map(stemOf));
    return [
      step(
        gradlew(site),
        'test',
        names?.flatMap((name) => ['--tests', `*${name}*`]),
      ),
    ];
  },
  failuresIn: (output) => captures(output, /^([\w.$]+) > .* FAILED$/gm),
  ranNothing: (output) =>
    /:test NO-SOURCE/.test(output) && !/:test(?: UP-TO-DATE| FROM-CACHE)?$/m.test(output),
  format: (site, files, isCheck) =>
    buildOf(site).includes('ktlint')
      ? [
          step(
            'ktlint',
            !isCheck && '--format',
            files.filter((file) => /\.kts?$/.test(file)),
          ),
        ]
      : [],
};

export const sbt: Stack = {
  name: 'scala',
  manifest: /^build\.sbt$/,
  sources: /\.(?:scala|sc)$/,
  facts: (site) => ({
    name: capture(site.text('build.sbt'), /\bname *:= *"(.+?)"/),
    traits: trait('scala', capture(site.text('build.sbt'), /scalaVersion *:= *"(.+?)"/)),
  }),
  check: (_, isFast) => [step('sbt', '-batch', isFast ? 'compile' : 'Test/compile')],
  test(_, { filter, files }) {
    const names = (filter ? [filter] : files?.map(stemOf))?.map((name) => `*${name}*`);
    return [step('sbt', '-batch', names ? `testOnly ${names.join(' ')}` : 'test')];
  },
  ranNothing: (output) =>
    /No tests (?:to run|were executed)/.test(output) && !/Passed|succeeded [1-9]/.test(output),
  format: (site, files, isCheck) =>
    site.nearest('.scalafmt.conf') ? [step('scalafmt', isCheck && '--check', files)] : [],
};
