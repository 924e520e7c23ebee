package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The REPL says so when its own streams fail. */
@EnabledOnOs(OS.LINUX)
final class ReplStreamsTest {
  private static final String REPL =
      "\"$JAVA_HOME/bin/java\" -cp '"
          + System.getProperty("java.class.path")
          + "' dev.gmpgo.cli.Main";

  @TempDir Path folder;

  @Test
  void outputToAFullDiskFails() throws Exception {
    assertEquals(
        "gmpgo: cannot write to standard output: No space left on device\n1\n",
        new Shell(folder).run("echo 6*7 | LC_ALL=C " + REPL + " >/dev/full; echo $?"));
  }

  @Test
  void inputThatCannotBeReadFails() throws Exception {
    assertEquals(
        "gmpgo: cannot read standard input: is a directory\n1\n",
        new Shell(folder).run("LC_ALL=C " + REPL + " <.; echo $?"));
  }
}
