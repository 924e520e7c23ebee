package dev.gmpgo.vm.layout;

import dev.gmpgo.runtime.event.Annex;
import org.jspecify.annotations.Nullable;

/** A struct of an image that has observers, with room for what they know of it. */
public abstract class ObservedStruct extends LocatedStruct {
  /** It is no part of the value, so no copy has it. */
  public volatile @Nullable Annex annex;

  /** Where a debugger's checkpoints last listed it. No copy has this either. */
  public transient int listedAt;

  protected ObservedStruct() {}
}
