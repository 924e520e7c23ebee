package dev.gmpgo.engine;

import dev.gmpgo.engine.cache.Digest;
import dev.gmpgo.engine.library.CompiledPackage;

/**
 * Tells the programs that need a file behind {@code os.Args[0]} from the many that are spared it.
 */
public final class SelfStarting {
  private SelfStarting() {}

  /** Changes with the program's sources, so that a child can tell that it is not the same. */
  public static long fingerprint(Executable program) {
    Digest digest = new Digest();
    for (CompiledPackage part : program.parts()) {
      digest.add(part.source().wholeDigest().value());
    }
    return digest.value();
  }

  /**
   * Whether code outside the library asks for its binary, or has both its name and a use for it.
   */
  public static boolean isPossible(Executable program) {
    boolean hasName = false;
    boolean starts = false;
    for (CompiledPackage part : program.parts()) {
      if (part.names("os.Executable")) {
        return true;
      }
      hasName |= part.names("os.Args");
      starts |=
          part.source().imports().contains("os/exec")
              || part.names("os.StartProcess")
              || part.names("syscall.Exec")
              || part.names("syscall.ForkExec")
              || part.names("syscall.StartProcess");
    }
    return hasName && starts;
  }
}
