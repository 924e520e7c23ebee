package dev.gmpgo.api.fuzz;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The methods that Jazzer looks for. It runs one target in a JVM, and calls only static methods.
 */
public final class JazzerEntry {
  private static Target target;

  private JazzerEntry() {}

  /** Takes a target's name, and adds its seeds to the corpus in target/fuzz/NAME. */
  public static void fuzzerInitialize(String[] args) throws Exception {
    Path corpus = Files.createDirectories(Path.of("target/fuzz", args[0]));
    target = Target.named(args[0], Files.createDirectories(corpus.resolveSibling("scratch")));
    int count = 0;
    for (byte[] seed : target.seeds()) {
      Files.write(corpus.resolve("seed" + count++), seed);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws Exception {
    target.accepts(input);
  }

  public static void fuzzerTearDown() {
    target.close();
  }
}
