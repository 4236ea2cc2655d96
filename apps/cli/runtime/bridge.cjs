// Installed from npm, the whole package is the plugin, whose programs are looked for here.
require('../dist/claude-code/tforge/runtime/bridge.cjs');
