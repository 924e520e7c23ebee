package dev.gmpgo.runtime.lock;

/** Several locks that one thread takes together, as a select does. */
public interface LockSet {
  /** Releases those that are held, if any. */
  void unlockAll();
}
