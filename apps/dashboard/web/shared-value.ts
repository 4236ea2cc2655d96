import { useEffect, useState } from 'preact/hooks';

/** A value outside the tree, which components can follow. */
export function sharedValue<Value>(first: Value) {
  let value = first;
  const followers = new Set<(value: Value) => void>();
  return {
    get: () => value,
    set(next: Value): void {
      value = next;
      for (const follower of followers) follower(next);
    },
    use(): Value {
      const [, follow] = useState(value);
      useEffect(() => {
        followers.add(follow);
        follow(value);
        return () => followers.delete(follow);
      }, []);
      return value;
    },
  };
}
