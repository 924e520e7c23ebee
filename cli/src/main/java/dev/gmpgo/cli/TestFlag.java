package dev.gmpgo.cli;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The flags of {@code gmpgo test} that are {@code go test}'s own, and what values they take. */
enum TestFlag {
  V(Kind.VERBOSITY, "", "Show every test and its log."),
  RUN(Kind.TEXT, "REGEXP", "Run only the tests that match; / separates subtests."),
  SKIP(Kind.TEXT, "REGEXP", "Leave out the tests that match."),
  LIST(Kind.TEXT, "REGEXP", "Name the tests that match, and run none."),
  COUNT(Kind.NUMBER, "N", "Run each test and benchmark N times."),
  TIMEOUT(Kind.DURATION, "D", "Panic after D, unless it is 0 (default: 10m)."),
  SHORT(Kind.BOOLEAN, "", "Ask tests to be quick."),
  FAILFAST(Kind.BOOLEAN, "", "Start no test after one has failed."),
  PARALLEL(Kind.NUMBER, "N", "Run at most N tests of a package at once (default: GOMAXPROCS)."),
  CPU(Kind.TEXT, "N,...", "Run with each of these as GOMAXPROCS."),
  SHUFFLE(Kind.SEED, "on|SEED", "Run the tests in random order."),
  FULLPATH(Kind.BOOLEAN, "", "Give files their whole paths in logs."),
  BENCH(Kind.TEXT, "REGEXP", "Run the benchmarks that match."),
  BENCHTIME(Kind.TEXT, "D|Nx", "Run each benchmark for D (default: 1s), or N times."),
  BENCHMEM(Kind.BOOLEAN, "", "Show the bytes of the JVM's heap that benchmarks allocate."),
  OUTPUTDIR(Kind.TEXT, "FOLDER", "Put the coverage profile in this folder."),
  COVERPROFILE(Kind.TEXT, "FILE", "Save the coverage of each block, for go tool cover."),
  COVER(Kind.BOOLEAN, "", "Show the share of each package's statements that its tests run."),
  COVERMODE(Kind.MODE, "set|count|atomic", "Note whether a block runs (the default) or how often."),
  COVERPKG(Kind.TEXT, "PATTERN,...", "Measure these packages, in place of the tested one."),
  JSON(Kind.BOOLEAN, "", "Report as go test -json does, an event on each line."),
  P(Kind.NUMBER, "N", "Test at most N packages at once (default: GOMAXPROCS)."),
  RACE(Kind.BOOLEAN, "", "Report data races, and fail the tests that have them."),
  VET(Kind.OFF, "off", "Has no effect: gmpgo never runs go vet.");

  private enum Kind {
    BOOLEAN,
    VERBOSITY,
    TEXT,
    NUMBER,
    DURATION,
    SEED,
    MODE,
    OFF
  }

  private static final Pattern SPAN = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([nuµμm]?s|m|h)");

  final String label;
  final String description;
  private final Kind kind;

  TestFlag(Kind kind, String label, String description) {
    this.kind = kind;
    this.label = label;
    this.description = description;
  }

  /** Those that a test binary takes may also be written as it would have them: {@code test.run}. */
  static @Nullable TestFlag named(String name) {
    for (TestFlag flag : values()) {
      if (name.equals(flag.word()) || (flag.isBinarys() && name.equals("test." + flag.word()))) {
        return flag;
      }
    }
    return null;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean takesValue() {
    return !label.isEmpty();
  }

  /** Whether a test binary has the flag too. */
  boolean isBinarys() {
    return compareTo(COVERPROFILE) <= 0;
  }

  /** The value in its plainest form, or else an exception that says what Go says of it. */
  String canonical(String value) {
    return switch (kind) {
      case BOOLEAN -> truth(value);
      case VERBOSITY -> value.equals("test2json") ? value : truth(value);
      case TEXT -> value;
      case NUMBER -> Long.toString(number(value));
      case DURATION -> {
        duration(value);
        yield value;
      }
      case SEED ->
          require(
              value,
              value.matches("on|off")
                  || (value.matches("[-+]?\\d+") && fits(new BigInteger(value))),
              "-shuffle argument must be \"on\", \"off\", or an int64");
      case MODE ->
          require(
              value,
              value.matches("|set|count|atomic"),
              "valid modes are \"set\", \"count\", or \"atomic\"");
      case OFF -> require(value, value.matches("|off"), "gmpgo does not run go vet");
    };
  }

  private static String require(String value, boolean valid, String complaint) {
    if (!valid) {
      throw new IllegalArgumentException(complaint);
    }
    return value;
  }

  private static boolean fits(BigInteger number) {
    return number.bitLength() < Long.SIZE;
  }

  private static String truth(String value) {
    boolean yes = value.matches("1|t|T|true|TRUE|True");
    return require(
        String.valueOf(yes), yes || value.matches("0|f|F|false|FALSE|False"), "parse error");
  }

  /** An integer literal of Go's. */
  private static long number(String value) {
    Matcher parts =
        Pattern.compile("(?i)([-+]?)(?:0([box])_?|(?=\\d))([0-9a-f]+(?:_[0-9a-f]+)*+)")
            .matcher(value);
    require(value, parts.matches(), "parse error");
    String digits = parts.group(3).replace("_", "");
    String base = parts.group(2) != null ? parts.group(2) : digits.startsWith("0") ? "o" : "d";
    int radix = List.of(2, 8, 10, 16).get("bodx".indexOf(base.toLowerCase(Locale.ROOT)));
    require(value, digits.chars().allMatch(c -> Character.digit(c, radix) >= 0), "parse error");
    BigInteger number = new BigInteger(parts.group(1) + digits, radix);
    require(value, fits(number), "value out of range");
    return number.longValue();
  }

  /** What {@code time.ParseDuration} reads. */
  static Duration duration(String value) {
    String spans = value.replaceFirst("^[-+]", "");
    BigDecimal nanos = BigDecimal.ZERO;
    int end = 0;
    for (Matcher span = SPAN.matcher(spans); span.find() && span.start() == end; end = span.end()) {
      long unit =
          switch (span.group(2)) {
            case "h" -> 3_600_000_000_000L;
            case "m" -> 60_000_000_000L;
            case "s" -> 1_000_000_000;
            case "ms" -> 1_000_000;
            case "ns" -> 1;
            default -> 1_000;
          };
      nanos = nanos.add(new BigDecimal(span.group(1)).multiply(BigDecimal.valueOf(unit)));
    }
    boolean whole = spans.equals("0") || (end > 0 && end == spans.length());
    require(value, whole && fits(nanos.toBigInteger()), "parse error");
    return Duration.ofNanos(value.startsWith("-") ? -nanos.longValue() : nanos.longValue());
  }
}
