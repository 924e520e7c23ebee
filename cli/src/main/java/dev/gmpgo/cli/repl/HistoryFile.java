package dev.gmpgo.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gmpgo.engine.host.HostSystem;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.History;

/**
 * Keeps the entries that were typed, where only their user can read them. Each is a line: the time
 * in milliseconds, a colon, and the text with {@code \\}, {@code \n} and {@code \r} escaped. A
 * damaged line costs no other, and a file that cannot be used costs only the history.
 */
final class HistoryFile {
  /** The name carries the version of the format. */
  private static final String NAME = "gmpgo/history-v1";

  private static final int KEPT_LINES = 10_000;
  private static final Pattern LINE = Pattern.compile("\\uFEFF?(\\d{1,18}):(.+)", Pattern.DOTALL);
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

  private final Path file;

  HistoryFile(Map<String, String> environment) {
    file = HostSystem.THIS.state(environment, NAME);
  }

  void loadInto(History history) {
    try {
      if (!Files.isRegularFile(file)) {
        return;
      }
      List<String> lines = new String(Files.readAllBytes(file), UTF_8).lines().toList();
      List<String> kept = lines.subList(Math.max(0, lines.size() - KEPT_LINES), lines.size());
      for (String line : kept) {
        Matcher parts = LINE.matcher(line);
        if (parts.matches()) {
          history.add(
              Instant.ofEpochMilli(Long.parseLong(parts.group(1))), unescape(parts.group(2)));
        }
      }
      makePrivate();
      if (lines.size() > 2 * KEPT_LINES) {
        WholeFiles.replace(file, String.join("\n", kept) + "\n");
      }
    } catch (IOException e) {
      // The session is worth more than its history.
    }
  }

  void append(String entry) {
    String text = entry.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
    try {
      if (!Files.exists(file)) {
        Files.createDirectories(file.resolveSibling(""));
        if (HostSystem.THIS == HostSystem.WINDOWS) {
          Files.createFile(file); // It is as private as the user's folder.
        } else {
          Files.createFile(
              file,
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
      }
      String line = (endsInMidLine() ? "\n" : "") + System.currentTimeMillis() + ":" + text + "\n";
      Files.write(file, line.getBytes(UTF_8), StandardOpenOption.APPEND);
    } catch (IOException e) {
      // Likewise.
    }
  }

  private void makePrivate() throws IOException {
    if (HostSystem.THIS != HostSystem.WINDOWS) {
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    }
  }

  private boolean endsInMidLine() throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      in.seek(Math.max(0, in.length() - 1));
      int last = in.read();
      return last >= 0 && last != '\n';
    }
  }

  private static String unescape(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(
            escape ->
                switch (escape.group(1)) {
                  case "n" -> "\n";
                  case "r" -> "\r";
                  default -> "$1";
                });
  }
}
