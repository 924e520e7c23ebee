package dev.gmpgo.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Tier;
import dev.gmpgo.vm.machine.Config;
import dev.gmpgo.vm.machine.Ending;
import java.io.ByteArrayOutputStream;
import java.util.stream.IntStream;

/** Writes large programs for tests, and runs programs. */
final class Programs {
  private Programs() {}

  /** Repeats a text, with # counting from 0 and @ from 1. */
  static String each(int count, String text) {
    return IntStream.range(0, count)
        .mapToObj(i -> text.replace("#", String.valueOf(i)).replace("@", String.valueOf(i + 1)))
        .collect(joining());
  }

  /** Both of its streams. A fault of gmpgo's own fails the test. */
  static String output(Executable program, Tier tier) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Config config = Config.sealed(out);
    Ending ending = program.start(config, new Options(), tier).await();
    if (ending.cause() != null) {
      throw new AssertionError(ending.cause());
    }
    return out.toString(UTF_8);
  }
}
