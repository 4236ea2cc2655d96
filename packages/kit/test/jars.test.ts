import { expect, test } from 'vitest';
import { jarNamed } from '../src/deps/jvm.ts';

const CLASSPATH = [
  '/cache/org/typelevel/cats-effect-kernel_2.13/3.5.4/cats-effect-kernel_2.13-3.5.4.jar',
  '/cache/org/typelevel/cats-effect_2.13/3.5.4/cats-effect_2.13-3.5.4.jar',
  '/m2/org/jetbrains/annotations/24.1.0/annotations-24.1.0.jar',
  '/gradle/software.amazon.awssdk/annotations/2.25.0/0a1b/annotations-2.25.0.jar',
  '/m2/com/fasterxml/jackson/core/jackson-databind/2.17.0/jackson-databind-2.17.0.jar',
];

test.each([
  ['cats-effect', 1],
  ['org.typelevel:cats-effect', 1],
  ['org.typelevel::cats-effect:3.5.4', 1],
  ['org.jetbrains:annotations', 2],
  ['software.amazon.awssdk:annotations', 3],
  ['databind', 4],
  ['com.google.android:annotations', -1],
])('%s names its own jar, not one with a like name', (name, index) => {
  expect(jarNamed(CLASSPATH, name)?.path).toBe(CLASSPATH[index]);
});
