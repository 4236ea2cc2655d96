packages:
  - apps/*
  - adapters/*
  - packages/*
  - bench

catalog:
  "@anthropic-ai/claude-code": 2.1.358
  "@biomejs/biome": 2.6.9
  "@changesets/cli": 2.31.1
  "@types/node": ^20.19.0
  "@types/write-file-atomic": ^4.0.3
  "@modelcontextprotocol/client": ^2.6.0
  better-sqlite3: ^12.11.1 || ^13.2.0
  commander: ^14.0.0
  execa: ^9.6.0
  fast-check: ^4.11.0
  ignore: ^7.0.5
  jsonc-parser: ^3.3.1
  tinyglobby: ^0.2.15
  tsup: 8.5.1
  turbo: 2.11.13
  typescript: 5.9.3
  unbash: 6.0.6
  vitest: 4.1.12
  write-file-atomic: ^7.0.0
  yaml: ^2.9.1
  zod: ^4.1.0

# So that a script can set a variable on Windows too.
shellEmulator: true

onlyBuiltDependencies:
  - "@anthropic-ai/claude-code"
  - better-sqlite3
  - esbuild

# Only its .wasm file is used.
ignoredBuiltDependencies:
  - "@tree-sitter-grammars/tree-sitter-kotlin"

# npm gives each user the one that their Node runs. The lockfile needs one that runs on all of them.
overrides:
  better-sqlite3: ^12.11.1
