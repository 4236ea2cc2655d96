import { expect, test } from 'vitest';
import { validate } from '../src/harness/validate.ts';

const user = (...content) => ({ role: 'user', content });
const assistant = (...content) => ({ role: 'assistant', content });
const text = { type: 'text', text: 'words' };
const use = { type: 'tool_use', id: 'a' };
const result = { type: 'tool_result', tool_use_id: 'a' };

test('the scripted model takes a sound conversation', () => {
  expect(
    validate([user(text), assistant(text), assistant(use), user(result, text)]),
  ).toBeUndefined();
});

test.each([
  ['needs one tool_result', [user(text), assistant(use), user(text)]],
  ['needs one tool_result', [user(text), assistant(text), user(result)]],
  ['must come first', [user(text), assistant(use), user(text, result)]],
  ['must be unique', [user(text), assistant(use), user(result), assistant(use), user(result)]],
  ['end with thinking', [user(text), assistant({ type: 'thinking' }), user(text)]],
  ['is empty', [user(text), assistant(), user(text)]],
  ['first message', [assistant(text), user(text)]],
])('and refuses one with the fault "%s"', (fault, messages) => {
  expect(validate(messages)).toContain(fault);
});
