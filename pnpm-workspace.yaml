packages:
  - apps/*
  - adapters/*
  - packages/*
  - bench

catalog:
  "@anthropic-ai/claude-code": 2.1.358
  "@biomejs/biome": 2.6.9
  "@changesets/cli": 2.31.1
  "@modelcontextprotocol/client": ^2.6.0
  "@types/better-sqlite3": ^7.6.13
  "@types/node": ^20.19.0
  "@types/which": ^3.0.4
  "@types/write-file-atomic": ^4.0.3
  better-sqlite3: ^12.11.1 || ^13.2.0
  commander: ^14.0.0
  diff: ^10.0.1
  execa: ^9.6.1
  fast-check: ^4.11.0
  ignore: ^7.0.5
  jsonc-parser: ^3.3.1
  smol-toml: ^1.4.2
  tinyglobby: ^0.2.17
  tsup: 8.5.1
  turbo: 2.11.13
  typescript: 5.9.3
  unbash: 6.0.6
  vitest: 4.1.12
  which: ^5.0.0
  write-file-atomic: ^7.0.0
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

# So that a script can set a variable on Windows too.
shellEmulator: true
