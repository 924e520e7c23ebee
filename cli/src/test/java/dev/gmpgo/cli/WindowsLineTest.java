package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

final class WindowsLineTest {
  /** The words are those that a Go program for Windows finds in os.Args. */
  @Test
  void aLineIsSplitAsGoSplitsIt() {
    assertEquals(
        List.of("*.g*", "a b", "", "a\\\\b\\", "c\\", "d\"e\"", "(x)&y", "@x", "f\"g h"),
        WindowsLine.split(
            "*.g* \"a b\" \"\" a\\\\b\\ \"c\\\\\" d\\\"e\\\" \"(x)&y\" @x \"f\"\"g\" h"));
  }
}
