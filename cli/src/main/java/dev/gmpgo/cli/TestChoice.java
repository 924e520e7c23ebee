package dev.gmpgo.cli;

import dev.gmpgo.inspect.explore.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Those of {@code go test}'s flags that say which tests {@code explore} searches, and how. */
final class TestChoice {
  /** They go to each test as they are. */
  private static final List<TestFlag> PASSED_ON =
      List.of(
          TestFlag.SKIP,
          TestFlag.SHORT,
          TestFlag.PARALLEL,
          TestFlag.CPU,
          TestFlag.FULLPATH,
          TestFlag.TIMEOUT);

  /** A line that was written for go test may have them. Each test runs alone, so in no order. */
  private static final List<TestFlag> IGNORED =
      List.of(
          TestFlag.V, TestFlag.RACE, TestFlag.COUNT, TestFlag.SHUFFLE, TestFlag.P, TestFlag.VET);

  /** One alternative of a pattern: for a test, and with its slash what is left for subtests. */
  private record Alternative(Pattern test, String subtests) {}

  private final List<Alternative> wanted;
  private final List<Alternative> skipped;
  private final List<String> arguments = new ArrayList<>();

  /** The flags again, for the command line of a replay. */
  final List<String> words = new ArrayList<>();

  TestChoice(Flags flags) {
    wanted = alternatives(flags, "-run");
    skipped = flags.value("-skip").isEmpty() ? List.of() : alternatives(flags, "-skip");
    if (wanted.stream().anyMatch(each -> !each.subtests.isEmpty())) {
      words.add("-run=" + flags.value("-run"));
    }
    for (TestFlag flag : PASSED_ON) {
      String name = "-" + flag.word();
      if (flags.has(name)) {
        try {
          String value = flag.takesValue() ? "=" + flag.canonical(flags.value(name)) : "";
          arguments.add("-test." + flag.word() + value);
          words.add(name + value);
        } catch (IllegalArgumentException e) {
          throw flags.misuse(name + " cannot be '" + flags.value(name) + "': " + e.getMessage());
        }
      }
    }
  }

  static void define(CommandSpec spec) {
    define(spec, TestFlag.RUN, "Explore only the tests that match; / separates subtests.");
    for (TestFlag flag : PASSED_ON) {
      String timeOut = "Fail a schedule whose test takes D of virtual time (default: no limit).";
      define(spec, flag, flag == TestFlag.TIMEOUT ? timeOut : flag.description);
    }
    define(spec, TestFlag.FAILFAST, "Start no search after a finding.");
    IGNORED.forEach(flag -> define(spec, flag, "Has no effect."));
  }

  /** Those that {@link #words} may hold, for a command that makes one run. */
  static void defineForOneRun(CommandSpec spec) {
    define(spec, TestFlag.RUN, TestFlag.RUN.description);
    PASSED_ON.forEach(flag -> define(spec, flag, flag.description));
  }

  /** The flags as a test's own program takes them. */
  static List<String> forTestProgram(Flags flags) {
    List<String> all = new ArrayList<>(new TestChoice(flags).arguments);
    if (flags.has("-run")) {
      all.add("-test.run=" + flags.value("-run"));
    }
    return all;
  }

  /** The target, with the arguments that these flags give its tests. */
  Target applyTo(Target target) {
    List<Target.Case> cases = new ArrayList<>();
    for (Target.Case each : target.cases()) {
      List<String> osArgs = new ArrayList<>(each.osArgs());
      if (!each.test().isEmpty()) {
        osArgs.addAll(1, arguments);
        StringJoiner narrowed = new StringJoiner("|", "-test.run=", "");
        String whole = "^" + each.test() + "$";
        matching(wanted, each).forEach(match -> narrowed.add(whole + match.subtests));
        if (matching(wanted, each).findAny().isPresent()) {
          osArgs.set(osArgs.indexOf("-test.run=" + whole), narrowed.toString());
        }
      }
      cases.add(new Target.Case(each.test(), osArgs));
    }
    return target.withCases(cases);
  }

  /** The indexes of the cases to search. */
  List<Integer> among(Target target) {
    List<Integer> chosen = new ArrayList<>();
    for (int i = 0; i < target.cases().size(); i++) {
      Target.Case each = target.cases().get(i);
      if (matching(wanted, each).findAny().isPresent()
          && matching(skipped, each).noneMatch(match -> match.subtests.isEmpty())) {
        chosen.add(i);
      }
    }
    return chosen;
  }

  private static Stream<Alternative> matching(List<Alternative> all, Target.Case subject) {
    return all.stream().filter(each -> each.test.matcher(subject.test()).find());
  }

  private static void define(CommandSpec spec, TestFlag flag, String description) {
    OptionSpec.Builder option =
        OptionSpec.builder("-" + flag.word(), "--" + flag.word()).description(description);
    spec.addOption(
        (flag.takesValue() ? option.type(String.class).paramLabel(flag.label) : option).build());
  }

  private static List<Alternative> alternatives(Flags flags, String name) {
    List<Alternative> all = new ArrayList<>();
    for (String rest = flags.value(name); ; ) {
      int bar = indexAtTop(rest, '|');
      int slash = indexAtTop(rest.substring(0, bar), '/');
      try {
        all.add(
            new Alternative(Pattern.compile(rest.substring(0, slash)), rest.substring(slash, bar)));
      } catch (PatternSyntaxException e) {
        throw flags.misuse(name + " needs a regular expression: " + e.getDescription());
      }
      if (bar == rest.length()) {
        return all;
      }
      rest = rest.substring(bar + 1);
    }
  }

  /** Where the character first stands unescaped and outside all brackets; or else the length. */
  private static int indexAtTop(String pattern, char wanted) {
    int depth = 0;
    boolean inClass = false;
    for (int i = 0; i < pattern.length(); i++) {
      char c = pattern.charAt(i);
      if (c == '\\') {
        i++;
      } else if (inClass || c == '[') {
        inClass = c != ']';
      } else if (c == wanted && depth == 0) {
        return i;
      } else {
        depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      }
    }
    return pattern.length();
  }
}
