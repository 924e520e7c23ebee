package dev.gmpgo.engine.library;

/** Hears how a batch of packages that were not in the cache is getting on, from any thread. */
public interface Progress {
  Progress SILENT = new Progress() {};

  /**
   * @param total grows while the packages are being found
   */
  default void compiled(int done, int total) {}

  default void finished() {}
}
