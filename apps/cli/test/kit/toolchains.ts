import { fileURLToPath } from 'node:url';

const JUNIT = '/usr/share/java/junit4.jar';
const JAVA = {
  'src/main/java/Calc.java':
    'public class Calc {\n  static int add(int a, int b) {\n    return a + b;\n  }\n}\n',
  'src/test/java/CalcTest.java':
    'public class CalcTest {\n  @org.junit.Test public void adds() {\n    org.junit.Assert.assertEquals(3, Calc.add(1, 2));\n  }\n}\n',
};
const plugin = (name, version) =>
  `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;

/** A small project for each toolchain. Its `source` adds `a + b`, and a test called "adds" checks that. */
export const TOOLCHAINS = {
  rust: {
    needs: ['cargo', 'rustfmt'],
    source: 'src/lib.rs',
    files: {
      'Cargo.toml':
        '[package]\nname = "calc"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\nunits = { path = "units" }\n',
      'src/lib.rs': 'pub fn add(a: i32, b: i32) -> i32 {\n    a + b\n}\n',
      'tests/sums.rs':
        '#[test]\nfn adds() {\n    let sum = calc::add(1, 2);\n    assert_eq!(sum, 3);\n}\n',
      'units/Cargo.toml': '[package]\nname = "units"\nversion = "0.2.0"\n',
      'units/src/lib.rs':
        'pub struct Meter;\nimpl Meter {\n    /// In feet.\n    pub fn feet(&self) -> f64 { 3.28 }\n    fn hidden(&self) {}\n}\n',
    },
    rerun: /--exact adds/,
    formats: true,
    deps: {
      ls: /units v0.2.0/,
      'why units': /calc/,
      'api units': /struct Meter.* \{ feet \}/,
      'api units Meter::feet': /In feet/,
    },
  },
  go: {
    needs: ['go'],
    source: 'calc.go',
    files: {
      'go.mod':
        'module calc\n\ngo 1.21\n\nrequire example.com/units v0.2.0\n\nreplace example.com/units => ./units\n',
      'calc.go':
        'package calc\n\nimport _ "example.com/units"\n\nfunc Add(a, b int) int {\n\treturn a + b\n}\n',
      'calc_test.go':
        'package calc\n\nimport "testing"\n\nfunc TestAdds(t *testing.T) {\n\tif Add(1, 2) != 3 {\n\t\tt.Fatal("wrong")\n\t}\n}\n',
      'units/go.mod': 'module example.com/units\n',
      'units/units.go':
        'package units\n\n// Feet converts meters.\nfunc Feet(m float64) float64 { return m * 3.28 }\n',
    },
    rerun: /TestAdds/,
    formats: true,
    deps: {
      ls: /example.com\/units v0.2.0/,
      'why units': /calc/,
      'api units Feet': /converts meters/,
    },
  },
  typescript: {
    needs: ['npm'],
    source: 'calc.ts',
    links: { node_modules: fileURLToPath(new URL('../../../../node_modules', import.meta.url)) },
    files: {
      'package.json': {
        type: 'module',
        scripts: { test: 'vitest' },
        devDependencies: { vitest: '*' },
      },
      'tsconfig.json': { compilerOptions: { types: [] }, files: ['calc.ts'] },
      'biome.json': {},
      'calc.ts': 'export const add = (a: number, b: number) => a + b;\n',
      'calc.test.ts':
        "import { expect, test } from 'vitest';\nimport { add } from './calc';\n\ntest('adds', () => expect(add(1, 2)).toBe(3));\n",
    },
    rerun: /-- calc.test.ts/,
    formats: true,
    deps: { ls: /vitest \d/, 'api typescript createProgram': /createProgram\(/ },
  },
  python: {
    needs: ['pytest', 'ruff'],
    source: 'calc.py',
    files: {
      'pyproject.toml': '[project]\nname = "calc"\ndependencies = ["pytest>=7"]\n[tool.ruff]\n',
      'calc.py': 'def add(a, b):\n    return a + b\n',
      'tests/test_calc.py':
        'from calc import add\n\n\ndef test_adds():\n    assert add(1, 2) == 3\n',
    },
    rerun: /--last-failed/,
    formats: true,
    deps: {
      ls: /pytest \d/,
      'why pluggy': /pytest .*declares.* needs pluggy/,
      'api pluggy PluginManager.register': /def register\([\s\S]*Register a plugin/,
    },
  },
  unittest: {
    needs: ['python3'],
    source: 'calc.py',
    files: {
      'setup.cfg': '',
      'calc.py': 'def add(a, b):\n    return a + b\n',
      'tests/test_calc.py':
        'import unittest\nfrom calc import add\n\n\nclass T(unittest.TestCase):\n    def test_adds(self):\n        self.assertEqual(add(1, 2), 3)\n',
    },
    rerun: /^passed/,
  },
  // Its test frameworks all come from NuGet, and these tests use no network.
  dotnet: {
    needs: ['dotnet'],
    source: 'Calc.cs',
    files: {
      'nuget.config': '<configuration><packageSources><clear /></packageSources></configuration>',
      'Calc.csproj':
        '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework></PropertyGroup></Project>',
      'Calc.cs':
        'public static class Calc\n{\n    public static int Add(int a, int b) => a + b;\n}\n',
    },
    tests: false,
    formats: true,
  },
  // Maven downloads its plugins. With no network, the variables name a local repository and its versions.
  maven: {
    needs: ['mvn'],
    source: 'src/main/java/Calc.java',
    files: {
      ...JAVA,
      '.mvn/maven.config': process.env.MAVEN_ARGS ?? '',
      'pom.xml': `<project><modelVersion>4.0.0</modelVersion><groupId>a</groupId><artifactId>calc</artifactId><version>1</version>
        <properties><maven.compiler.source>17</maven.compiler.source><maven.compiler.target>17</maven.compiler.target></properties>
        <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>${process.env.MAVEN_JUNIT ?? '4.13.2'}</version></dependency></dependencies>
        <build><plugins>${plugin('compiler', '3.6.2')}${plugin('resources', '3.3.0')}${plugin('surefire', process.env.MAVEN_SUREFIRE ?? '2.22.2')}</plugins></build></project>`,
    },
    rerun: /-Dtest=CalcTest/,
  },
  gradle: {
    needs: ['gradle', JUNIT],
    source: 'src/main/java/Calc.java',
    files: {
      ...JAVA,
      'settings.gradle': '',
      'gradle.properties': 'org.gradle.daemon=false\n',
      'build.gradle': `plugins { id 'java' }\ndependencies { testImplementation files('${JUNIT}', '/usr/share/java/hamcrest.jar') }\n`,
    },
    rerun: /--tests '\*CalcTest\*'/,
    deps: { 'api junit Assert.assertTrue': /static void assertTrue\(String, boolean\)/ },
  },
  cmake: {
    needs: ['cmake', 'cc'],
    source: 'calc.c',
    files: {
      'CMakeLists.txt':
        'cmake_minimum_required(VERSION 3.20)\nproject(calc C)\nenable_testing()\nadd_executable(check calc.c test_calc.c)\nadd_test(NAME adds COMMAND check)\n',
      'calc.c': 'int add(int a, int b) { return a + b; }\n',
      'test_calc.c': 'int add(int a, int b);\nint main(void) { return add(1, 2) != 3; }\n',
    },
    rerun: /--rerun-failed/,
  },
  php: {
    needs: ['php', 'phpunit'],
    source: 'calc.php',
    files: {
      'phpunit.xml':
        '<phpunit bootstrap="calc.php"><testsuites><testsuite name="all"><directory>tests</directory></testsuite></testsuites></phpunit>',
      'calc.php': '<?php\nconst a = 1, b = 2;\nfunction add() { return a + b; }\n',
      'tests/CalcTest.php':
        '<?php\nclass CalcTest extends PHPUnit\\Framework\\TestCase {\n  function testAdds() { $this->assertSame(3, add()); }\n}\n',
    },
    rerun: /--filter CalcTest::testAdds/,
  },
  ruby: {
    needs: ['ruby', 'rspec'],
    source: 'lib/calc.rb',
    files: {
      '.rspec': '',
      'lib/calc.rb': 'def add(a, b)\n  a + b\nend\n',
      'spec/calc_spec.rb':
        "require 'calc'\n\nRSpec.describe 'calc' do\n  it('adds') { expect(add(1, 2)).to eq(3) }\nend\n",
    },
    rerun: /calc_spec.rb:4/,
  },
  elixir: {
    needs: ['mix'],
    source: 'lib/calc.ex',
    files: {
      'mix.exs':
        'defmodule Calc.MixProject do\n  use Mix.Project\n  def project, do: [app: :calc, version: "0.1.0"]\nend\n',
      'lib/calc.ex': 'defmodule Calc do\n  def add(a, b), do: a + b\nend\n',
      'test/test_helper.exs': 'ExUnit.start()\n',
      'test/calc_test.exs':
        'defmodule CalcTest do\n  use ExUnit.Case\n  test "adds", do: assert(Calc.add(1, 2) == 3)\nend\n',
    },
    rerun: /--failed/,
    unmatched: [0, /takes no filter/],
    formats: true,
  },
};
