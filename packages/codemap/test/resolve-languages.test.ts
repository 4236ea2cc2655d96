import { expect, test } from 'vitest';
import { callersOf, project } from './support.ts';

test('Python: packages, re-exports, shadowing and receivers', async () => {
  const { map } = project({
    'src/pkg/__init__.py': 'from .core import run as go\nfrom . import core\nfrom .core import *',
    'src/pkg/core.py': `def run(): pass
class Base:
    def __init__(self): pass
    def save(self): pass
class Other:
    def save(self): pass
`,
    'src/pkg/sub/__init__.py': '',
    'src/pkg/sub/near.py': 'from ..core import run\ndef relative(): run()',
    'app.py': `import pkg.core
import pkg.core as c
from pkg import go, run, Base
from typing import Optional
def dotted(): pkg.core.run()
def aliased(): c.run()
def renamed(): go()
def starred(): run()
def parameter(run): run()
def assigned():
    run()
    run = 1
def looped(): return [run() for run in ()]
class Child(Base):
    def __init__(self):
        super().__init__()
        self.other = c.Other()
    def own(self): self.save()
    def held(self): self.other.save()
def typed(x: Optional["Base"]): x.save()
def made(): Base().save()
`,
  });
  expect(await callersOf(map, 'run')).toEqual([
    ...['dotted', 'aliased', 'renamed', 'starred'].map((name) => `app.py:${name}`),
    'src/pkg/sub/near.py:relative',
  ]);
  expect(await callersOf(map, 'Base.save')).toEqual(['app.py:own', 'app.py:typed', 'app.py:made']);
  expect(await callersOf(map, 'Other.save')).toEqual(['app.py:held']);
  expect(await callersOf(map, 'Base.__init__')).toEqual(['app.py:__init__', 'app.py:made']);
});

test('Go: modules, packages, embedding and interfaces', async () => {
  const { map } = project({
    'go.mod': 'module example.com/m/v2\n',
    'go-store/a.go': `package store
type Saver interface { Save() error }
type Disk struct{}
type Tape struct{}
type Cached struct { *Disk }
func Open() (*Disk, error) { return nil, nil }
`,
    'go-store/b.go': `package store
func (d *Disk) Save() error { Open(); return nil }
func (t Tape) Save() error { return nil }
`,
    'other/a.go': 'package other\nfunc Open() {}\nfunc f() { Open() }\n',
    'main.go': `package main
import (
  "example.com/m/v2/go-store"
  s "example.com/m/v2/go-store"
)
func result() { d, _ := store.Open(); d.Save() }
func embedded(c s.Cached) { c.Save() }
func ranged(all []s.Tape) { for _, t := range all { t.Save() } }
func abstractly(x s.Saver) { x.Save() }
func shadowed(s int) { s.Open() }
`,
  });
  expect(await callersOf(map, 'store.Open')).toEqual(['go-store/b.go:Save', 'main.go:result']);
  expect(await callersOf(map, 'Disk.Save', { inherited: true })).toEqual([
    'main.go:result',
    'main.go:embedded',
    'main.go:abstractly (inherited)',
  ]);
  expect(await callersOf(map, 'Tape.Save', { inherited: true })).toEqual([
    'main.go:ranged',
    'main.go:abstractly (inherited)',
  ]);
});

test('Rust: crates, modules, impls, traits and macros', async () => {
  const { map } = project({
    'core/Cargo.toml': '[package]\nname = "my-core"\n',
    'core/src/lib.rs': `macro_rules! cfg_on { ($($i:item)*) => { $($i)* } }
cfg_on! {
  pub mod task;
  pub use task::spawn;
}
#[path = "odd/name.rs"]
mod odd;
`,
    'core/src/odd/name.rs': 'fn moved() { crate::spawn(); }',
    'core/src/task/mod.rs': 'mod spawn;\npub use spawn::{spawn, Handle};',
    'core/src/task/spawn.rs': `cfg_on! { cfg_on! {
  /// Starts.
  pub fn spawn() -> Option<Handle> { let s = "}"; None }
} }
pub struct Handle { abort: bool }
pub struct Other;
pub trait Named { fn name(&self) {} }
impl Named for Handle {}
impl Handle {
  pub fn abort(&self) {}
  fn own(&self) { self.abort(); self.name() }
}
impl Other { pub fn abort(&self) {} }
#[cfg(test)]
mod tests {
  use super::*;
  #[test] fn globbed() { spawn(); }
}
`,
    'app/Cargo.toml':
      '[package]\nname = "app"\n[dependencies]\nrt = { package = "my-core", path = "../core" }\n',
    'app/src/main.rs': `use rt::task::{self, spawn as go};
fn pathed() { my_core::spawn()?.abort(); }
fn aliased() { if let Some(h) = go() { h.abort() } }
fn in_macro() { assert!(task::spawn().unwrap().abort() == ()); }
fn shadowed() { let go = || (); go(); }
fn before() { let go = go(); }
`,
  });
  expect((await map.sym('spawn')).results).toMatchObject([
    { kind: 'function', line: 3, doc: '/// Starts.' },
  ]);
  expect(await callersOf(map, 'spawn')).toEqual([
    ...['pathed', 'aliased', 'in_macro', 'before'].map((name) => `app/src/main.rs:${name}`),
    'core/src/odd/name.rs:moved',
    'core/src/task/spawn.rs:globbed',
  ]);
  expect(await callersOf(map, 'Handle::abort')).toEqual([
    ...['pathed', 'aliased', 'in_macro'].map((name) => `app/src/main.rs:${name}`),
    'core/src/task/spawn.rs:own',
  ]);
  expect(await callersOf(map, 'Other.abort')).toEqual([]);
  expect(await callersOf(map, 'Named.name')).toEqual(['core/src/task/spawn.rs:own']);
  expect((await map.callers('cfg_on!')).total).toBe(2);
  expect((await map.tests('spawn')).results.map(({ name }) => name)).toContain('globbed');
  expect((await map.index()).withSyntaxErrors).toEqual([]);
});

/** In each, `use` calls the `save` of a `Disk`, and none calls that of a `Tape`. */
const TYPED = {
  java: {
    'a/Disk.java': 'package a; public class Disk { public void save() {} }',
    'a/Tape.java': 'package a; public class Tape { public void save() {} }',
    'b/Disk.java': 'package b; class Disk2 { }',
    'c/App.java': 'package c; import a.Disk; class App { Disk disk; void use() { disk.save(); } }',
  },
  kotlin: {
    'a.kt': 'package a\nclass Disk { fun save() {} }\nclass Tape { fun save() {} }\n',
    'b.kt': 'package b\nimport a.*\nfun use() {\n  val disk = Disk()\n  disk.save()\n}\n',
  },
  csharp: {
    'A.cs':
      'namespace A; public partial class Disk { } public class Tape { public void save() {} }',
    'A2.cs': 'namespace A { public partial class Disk { public void save() {} } }',
    'B.cs':
      'using A; namespace B { class App { void use() { var disk = new Disk(); disk.save(); } } }',
  },
  cpp: {
    'include/a.h': 'namespace io { struct Disk { void save(); }; struct Tape { void save(); }; }',
    'a.cpp': '#include "a.h"\nnamespace io { void Disk::save() {} }',
    'b.cpp': '#include <a.h>\nvoid use(std::unique_ptr<io::Disk> &disk) { disk->save(); }',
  },
  ruby: {
    'lib/a.rb':
      'module Io\n  class Disk\n    def save; end\n  end\n  class Tape\n    def save; end\n  end\nend\n',
    'b.rb': "require 'a'\nmodule Io\n  def use\n    disk = Disk.new\n    disk.save\n  end\nend\n",
  },
  php: {
    'a.php':
      '<?php namespace A\\Io; class Disk { function save() {} } class Tape { function save() {} }',
    'b.php':
      '<?php use A\\Io\\Disk as D; class App { function __construct(private D $d) {} function use() { $this->d->save(); } }',
  },
  swift: {
    'a.swift': 'class Disk {}\nstruct Tape { func save() {} }\nextension Disk { func save() {} }\n',
    'b.swift': 'func use(_ disk: Disk?) { disk?.save() }\n',
  },
};

test.each(Object.entries(TYPED))('%s: a method is told apart by its receiver', async (_, files) => {
  const { map } = project(files);
  expect(await callersOf(map, 'Disk.save')).toEqual([`${Object.keys(files).at(-1)}:use`]);
  expect(await callersOf(map, 'Tape.save')).toEqual([]);
});

test('C: a header vouches for a definition, and a static function stays in its file', async () => {
  const { map } = project({
    'a.h': 'char **run(void);',
    'a.c': '#include "a.h"\nchar **run(void) { return 0; }',
    'own.c': 'static void run(void) {}\nvoid own(void) { run(); }',
    'use.c': '#include "a.h"\nint main(void) { run(); }',
    'bare.c': 'void bare(void) { run(); }',
  });
  expect(await callersOf(map, 'a.c#run')).toEqual(['use.c:main', 'bare.c:bare (name)']);
  expect(await callersOf(map, 'own.c#run')).toEqual(['own.c:own']);
});

test('Bash: a sourced function', async () => {
  const { map } = project({
    'lib/log.sh': 'log() { echo "$1"; }',
    'run.sh': 'source "$(dirname "$0")/lib/log.sh"\nmain() { log hi; }',
  });
  expect(await callersOf(map, 'log')).toEqual(['run.sh:main']);
  expect((await map.importers('lib/log.sh')).results).toMatchObject([{ file: 'run.sh', line: 1 }]);
});
