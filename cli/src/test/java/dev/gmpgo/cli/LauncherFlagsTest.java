package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

final class LauncherFlagsTest {
  /** The JVM says nothing about a compile command that a rename has made idle. */
  @Test
  void everyMethodThatTheLauncherNamesExists() throws Exception {
    String flags = Files.readString(Path.of("src/main/dist/share/gmpgo/jvm.options"));
    List<MatchResult> named =
        Pattern.compile("([\\w.]+)::(\\w+)").matcher(flags).results().toList();

    assertFalse(named.isEmpty());
    for (MatchResult name : named) {
      assertTrue(
          Arrays.stream(Class.forName(name.group(1)).getDeclaredMethods())
              .anyMatch(method -> method.getName().equals(name.group(2))),
          name.group());
    }
  }
}
