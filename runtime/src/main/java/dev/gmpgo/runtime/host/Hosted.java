package dev.gmpgo.runtime.host;

import org.jspecify.annotations.Nullable;

/** The run that a {@link Host} steps, as far as the host needs to know it. */
public interface Hosted {
  boolean hasEnded();

  /** Ends the run, for an exception that escaped from a step. Must allocate nothing. */
  void crash(@Nullable Actor actor, Throwable cause);

  /** Whether only a blocking call, the network or an outside thread can give any actor work. */
  boolean onlyOutsideCanAct();

  /** Lets up to this much real time pass. Returns the actor that has got work, if any. */
  @Nullable Actor awaitOutside(long timeoutNanos);
}
