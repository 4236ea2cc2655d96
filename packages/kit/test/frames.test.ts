import { expect, test } from 'vitest';
import { fromLsof, fromNetstat } from '../src/outside/listeners.ts';
import { framesIn } from '../src/trace/frames.ts';

test.each([
  ['    at sum (file:///a%20b/sum.js:2:17)', '/a b/sum.js:2'],
  ['    at C:\\a b\\sum.js:2:17', 'C:/a b/sum.js:2'],
  [' ❯ src/sum.test.ts:4:20', 'src/sum.test.ts:4'],
  ['src/sum.ts(3,7): error TS2322: no', 'src/sum.ts:3'],
  ["thread 'main' panicked at src/main.rs:3:36:", 'src/main.rs:3'],
  ['\t/app/main.go:12 +0x1d', '/app/main.go:12'],
  ['\tat com.shop.Cart$Line.total(Cart.java:9)', 'com/shop/Cart.java:9'],
  ['   at Shop.Cart.Total() in /app/Cart.cs:line 9', '/app/Cart.cs:9'],
  ['#0 /app/cart.php(9): total()', '/app/cart.php:9'],
  ["\tfrom lib/cart.rb:9:in `total'", 'lib/cart.rb:9'],
  [
    'Traceback (most recent call last):\n  File "a.py", line 1, in x\n  File "b.py", line 2, in y',
    'b.py:2 a.py:1',
  ],
])('frames in %j', (text, places) => {
  expect(
    framesIn(text)
      .map(({ path, line }) => `${path}:${line}`)
      .join(' '),
  ).toBe(places);
});

test("the other systems' lists of listeners", () => {
  const listener = [{ address: '[::1]', port: 3000, pid: 42 }];
  expect(fromLsof('p42\nf21\nn[::1]:3000\n')).toEqual(listener);
  const rows =
    '  TCP    [::1]:3000    [::]:0    LISTENING    42\r\n  TCP    [::1]:3000    [::1]:5012    ESTABLISHED    42\r\n';
  expect(fromNetstat(rows)).toEqual(listener);
});
