// Preloaded into tforge's processes. It kills one at its nth change to a file that fits a pattern,
// and a write that it stops is left half done. It does so once, and leaves a mark that it did.
const fs = require('node:fs');

const { pattern, nth, mark } = JSON.parse(process.env.KILL_AT);
const { existsSync, writeFileSync } = fs;
let seen = 0;

function stopBefore(name, doHalf) {
  const original = fs[name];
  fs[name] = (...args) => {
    const fits = new RegExp(pattern).test(`${name} ${args[0]} ${String(args[1]).slice(0, 500)}`);
    if (fits && ++seen === nth && !existsSync(mark)) {
      writeFileSync(mark, name);
      doHalf?.(...args);
      process.kill(process.pid, 'SIGKILL');
    }
    return original(...args);
  };
}

const writeHalf = (file, data, options) =>
  writeFileSync(file, data.slice(0, data.length >> 1), options);

stopBefore('writeFileSync', writeHalf);
for (const name of ['renameSync', 'linkSync', 'rmSync', 'cpSync']) stopBefore(name);
