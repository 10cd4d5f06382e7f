// Held at 1.5.1, which has no typings, since 1.6.0 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes the system's exclusive lock on an open file, and returns whether it was free. */
  export function tryLock(descriptor: number): boolean;
}
