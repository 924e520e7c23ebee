package dev.gmpgo.engine.golden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Go program with what real Go makes of it. CONTRIBUTING.md describes the files. */
final class GoldenCase {
  private static final Pattern ERROR_MARK = Pattern.compile("// ERROR \"(.*)\"\\s*$");
  private static final Pattern DIAGNOSTIC =
      Pattern.compile("^\\S*\\.go:(\\d+):(?:\\d+:)? (.*)$", Pattern.MULTILINE);
  private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|(\\S+)");

  /** What a run did. */
  record Outcome(int status, byte[] stdout, String stderr) {}

  final Path path;
  private final List<String> lines;

  GoldenCase(Path path) {
    this.path = path;
    Path source = Files.isDirectory(path) ? path.resolve("main.go") : path;
    this.lines = Arrays.asList(new String(read(source), UTF_8).split("\n", -1));
  }

  /** The case at a path, or all those below it. */
  static List<GoldenCase> under(Path path) {
    if (path.toString().endsWith(".go") || path.toString().endsWith(".dir")) {
      return List.of(new GoldenCase(path));
    }
    if (!Files.isDirectory(path)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(path)) {
      return children.sorted().flatMap(child -> under(child).stream()).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether it does something that the JDK cannot. */
  boolean needsLinux() {
    return says("needs").contains("linux");
  }

  List<String> arguments() {
    return ARGUMENT
        .matcher(String.join(" ", says("args")))
        .results()
        .map(word -> word.group(1) != null ? word.group(1) : word.group(2))
        .toList();
  }

  Map<String, String> environment() {
    Map<String, String> variables = new HashMap<>();
    for (String pair : says("env")) {
      int equals = pair.indexOf('=');
      variables.put(pair.substring(0, equals), pair.substring(equals + 1));
    }
    return variables;
  }

  byte[] input() {
    return read(beside(".in"));
  }

  Duration timeout() {
    return Duration.ofSeconds(number("timeout", 20));
  }

  /** How an outcome differs from Go's; empty if it does not. */
  Optional<String> fault(Outcome got) {
    Map<Integer, String> marks = errorMarks();
    return Optional.ofNullable(marks.isEmpty() ? runFault(got) : diagnosticsFault(got, marks));
  }

  /** What is wrong with the fact that the case compiles, if anything. */
  Optional<String> faultOfCompiling() {
    return errorMarks().isEmpty()
        ? Optional.empty()
        : Optional.of("compiles, want " + errorMarks());
  }

  private String runFault(Outcome got) {
    if (got.status != number("exit", 0)) {
      return "exit " + got.status + ", want " + number("exit", 0) + ": " + got.stderr;
    }
    if (Files.exists(beside(".err"))) {
      String difference = difference(got.stderr.getBytes(UTF_8), read(beside(".err")), false);
      if (difference != null) {
        return "standard error " + difference;
      }
    }
    int at = 0;
    for (String text : says("stderr")) {
      at = got.stderr.indexOf(text, at);
      if (at < 0) {
        return "standard error lacks «" + text + "»: " + got.stderr;
      }
      at += text.length();
    }
    boolean unordered = lines.stream().anyMatch(line -> line.strip().equals("// unordered"));
    String difference = difference(got.stdout, read(beside(".out")), unordered);
    return difference == null ? null : "output " + difference;
  }

  private static String difference(byte[] got, byte[] wanted, boolean unordered) {
    String[] have = new String(got, ISO_8859_1).split("\n", -1);
    String[] want = new String(wanted, ISO_8859_1).split("\n", -1);
    if (unordered) {
      Arrays.sort(have);
      Arrays.sort(want);
    }
    int at = Arrays.mismatch(have, want);
    return at < 0
        ? null
        : "line " + (at + 1) + " is " + show(have, at) + ", want " + show(want, at);
  }

  private static String show(String[] lines, int at) {
    return at < lines.length
        ? "«" + new String(lines[at].getBytes(ISO_8859_1), UTF_8) + "»"
        : "the end";
  }

  private static String diagnosticsFault(Outcome got, Map<Integer, String> marks) {
    if (got.status != 1 || got.stdout.length > 0) {
      return "exit " + got.status + ", want a compile error and no output";
    }
    Map<Integer, List<String>> reported = new TreeMap<>();
    for (Matcher found = DIAGNOSTIC.matcher(got.stderr); found.find(); ) {
      reported
          .computeIfAbsent(Integer.valueOf(found.group(1)), line -> new ArrayList<>())
          .add(found.group(2));
    }
    for (Map.Entry<Integer, String> mark : marks.entrySet()) {
      List<String> messages = Objects.requireNonNullElse(reported.remove(mark.getKey()), List.of());
      if (messages.stream().noneMatch(Pattern.compile(mark.getValue()).asPredicate())) {
        return "line " + mark.getKey() + ": want /" + mark.getValue() + "/, got " + messages;
      }
    }
    return reported.isEmpty() ? null : "unexpected errors " + reported;
  }

  private Map<Integer, String> errorMarks() {
    Map<Integer, String> marks = new TreeMap<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = ERROR_MARK.matcher(lines.get(i));
      if (mark.find()) {
        marks.put(i + 1, mark.group(1));
      }
    }
    return marks;
  }

  private int number(String key, int absent) {
    return says(key).stream().findFirst().map(Integer::valueOf).orElse(absent);
  }

  private List<String> says(String key) {
    String prefix = "// " + key + ": ";
    return lines.stream()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()).stripTrailing())
        .toList();
  }

  private Path beside(String suffix) {
    String name = path.getFileName().toString();
    return path.resolveSibling(name.substring(0, name.lastIndexOf('.')) + suffix);
  }

  private static byte[] read(Path file) {
    try {
      return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
