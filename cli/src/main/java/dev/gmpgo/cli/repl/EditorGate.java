package dev.gmpgo.cli.repl;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Lets a shutdown hook get the thread that made it out of the editor, and keep it out. */
final class EditorGate {
  interface Editing {
    @Nullable String line();
  }

  private final Thread owner = Thread.currentThread();
  private final AtomicBoolean shut = new AtomicBoolean();

  /** What the editing gives, or null once the gate is shut. */
  synchronized @Nullable String pass(Editing editing) {
    return shut.get() ? null : editing.line();
  }

  /** Returns once the owner has left the editor. */
  void shut() {
    if (!shut.getAndSet(true)) {
      owner.interrupt();
    }
    awaitOwner();
  }

  private synchronized void awaitOwner() {
    // Taking the monitor is the wait.
  }
}
