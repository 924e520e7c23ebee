package dev.gmpgo.vm.frame;

import dev.gmpgo.vm.value.Iface;
import org.jspecify.annotations.Nullable;

/** A panic, or a Goexit, whose deferred calls are running. */
public final class Unwinding {
  /** The panic's value; null for a Goexit. */
  public final @Nullable Iface value;

  /** The one that was under way when this one began. */
  public final @Nullable Unwinding earlier;

  public boolean recovered;

  /** Whether it is a {@code panic(nil)} under {@code GODEBUG=panicnil=1}. */
  public boolean recoversAsNil;

  /** The frame of {@code runtime.gopanic} or {@code runtime.Goexit} that makes the calls. */
  public final Frame runner;

  /** The frame whose deferred calls are being made; null when none is left. */
  public @Nullable Frame reached;

  public Unwinding(@Nullable Iface value, Frame runner, @Nullable Unwinding earlier) {
    this.value = value;
    this.runner = runner;
    this.earlier = earlier;
    reached = runner.caller;
  }
}
