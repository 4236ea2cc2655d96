packages:
  - apps/*
  - adapters/*
  - packages/*
  - bench

# npm cannot read `catalog:`, so what it installs from git or from the CLI's tarball is spelled out.
catalog:
  "@anthropic-ai/claude-code": 2.1.358
  "@modelcontextprotocol/client": ^2.6.0
  "@types/better-sqlite3": ^7.6.13
  "@types/cross-spawn": ^6.0.6
  "@types/which": ^3.0.4
  better-sqlite3: ^12.11.1 || ^13.2.0
  commander: ^14.0.0
  cross-spawn: ^7.0.6
  diff: ^10.0.1
  execa: ^9.6.1
  ignore: ^7.0.5
  jsonc-parser: ^3.3.1
  smol-toml: ^1.4.2
  tinyglobby: ^0.2.17
  typescript: 5.9.3
  unbash: 6.0.6
  which: ^5.0.0
  yaml: ^2.9.1
  zod: ^4.1.0

# Only its .wasm file is used.
ignoredBuiltDependencies:
  - "@tree-sitter-grammars/tree-sitter-kotlin"
  # The tests' SSH server needs no native code.
  - cpu-features
  - ssh2

onlyBuiltDependencies:
  - "@anthropic-ai/claude-code"
  - better-sqlite3
  - esbuild

# npm gives each user the one that their Node runs. The lockfile needs one that runs on all of them.
overrides:
  better-sqlite3: ^12.11.1
