/** The last state of one file's gauge. A transfer that broke off has no `xfr#`, and stays. */
const FINISHED = /100% .*\(xfr#\d+, (?:to|ir)-chk=\d+\/\d+\)$/;

/** @type {import('@tf/compactors').Compactor} */
export default {
  name: 'rsync',
  sign: ['(xfr#'],
  select({ lines }, selection) {
    lines.forEach((line, at) => {
      if (FINISHED.test(line.slice(-80))) selection.drop(at, at, 'progress');
    });
  },
};
