package dev.gmpgo.cli;

import java.util.ArrayList;
import java.util.List;

/**
 * Splits a command line as programs on Windows do. The JVM's own splitting would expand wildcards,
 * and lose whatever the system's legacy code page cannot spell.
 */
final class WindowsLine {
  private WindowsLine() {}

  static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = null;
    boolean quoted = false;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (!quoted && (c == ' ' || c == '\t')) {
        if (word != null) {
          words.add(word.toString());
        }
        word = null;
        continue;
      }
      word = word == null ? new StringBuilder() : word;
      int start = at;
      while (line.startsWith("\\", at)) {
        at++;
      }
      int backslashes = at - start;
      if (!line.startsWith("\"", at)) {
        at -= Math.min(backslashes, 1);
        word.append(line, start, at + 1);
      } else if (backslashes % 2 == 1) {
        word.append("\\".repeat(backslashes / 2)).append('"');
      } else {
        word.append("\\".repeat(backslashes / 2));
        if (quoted && line.startsWith("\"", at + 1)) {
          word.append(line.charAt(++at));
        }
        quoted = !quoted;
      }
    }
    if (word != null) {
      words.add(word.toString());
    }
    return words;
  }
}
