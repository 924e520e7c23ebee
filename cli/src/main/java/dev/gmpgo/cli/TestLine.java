package dev.gmpgo.cli;

import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.vm.link.Tier;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The words of {@code gmpgo test}, sorted as {@code go test} sorts them, which Picocli cannot do.
 * The packages are the first run of words that are no flags, if no unknown flag comes before it. An
 * unknown flag is the tests' own, and so is the word after it, and all after -args or a stray word.
 */
final class TestLine {
  /** Flags of Go's, which would otherwise be taken for the tests' own. */
  private static final String UNSUPPORTED =
      "(test\\.)?(fuzz(time|minimizetime)?|(cpu|mem|block|mutex)profile|(mem|block)profilerate"
          + "|mutexprofilefraction|trace|artifacts)|[cnox]|(asm|gc|gccgo|ld)flags|[am]san|exec"
          + "|toolexec|overlay|modfile|buildmode|compiler|linkshared|trimpath|work";

  /** Flags of Go's that change nothing that a test can see. */
  private static final String IDLE = "a|buildvcs|modcacherw";

  private final Flags flags;
  private final Map<TestFlag, String> values = new EnumMap<>(TestFlag.class);
  private final List<String> patterns = new ArrayList<>();
  private final BuildSettings settings;

  /** The flags that other commands have too, such as --tier and those of the build. */
  private final List<String> shared = new ArrayList<>();

  private final List<String> forBinary = new ArrayList<>();

  /** As they were typed. */
  final List<String> words;

  final Tier tier;

  /** Sorts words that {@code flags} has not parsed. They were given in {@code folder}. */
  TestLine(Flags flags, List<String> words, Console console, Path folder) throws CompileException {
    this.flags = flags;
    this.words = List.copyOf(words);
    for (String word : BuildFlags.none(console).goFlags()) {
      String[] parts = word.substring(1).split("=", 2);
      TestFlag flag = TestFlag.named(parts[0]);
      if (flag != null && (parts.length > 1 || !flag.takesValue())) {
        set(flag, parts[0] + " (from GOFLAGS)", parts.length > 1 ? parts[1] : null);
      } else if (flag != null) {
        throw flags.misuse("flag needs an argument: " + word + " (from GOFLAGS)");
      }
    }
    sort(words);
    if (has(TestFlag.RACE)) {
      shared.add("-race");
    }
    Flags parsed = flags.parse(shared);
    tier = parsed.choice("--tier", Tier.AUTO);
    BuildSettings here = BuildFlags.read(parsed, console);
    settings =
        new BuildSettings(folder, here.environment(), here.flags(), here.notices(), here.own());
  }

  private void sort(List<String> words) {
    Deque<String> rest = new ArrayDeque<>(words);
    boolean packagesMayCome = true;
    while (!rest.isEmpty() && !rest.peek().equals("--")) {
      if (!isFlag(rest.peek())) {
        if (!packagesMayCome) {
          break;
        }
        patterns.add(rest.pop());
      } else if (rest.peek().matches("--?args")) {
        rest.pop();
        break;
      } else {
        packagesMayCome &= takeFlag(rest) && patterns.isEmpty();
      }
    }
    forBinary.addAll(rest);
  }

  private static boolean isFlag(String word) {
    return word.matches("(?s)--?[^-=].*");
  }

  /** Takes a flag and its value, and returns whether it is known. */
  private boolean takeFlag(Deque<String> rest) {
    String word = rest.pop();
    String[] parts = word.replaceFirst("--?", "").split("=", 2);
    String name = parts[0];
    String attached = parts.length > 1 ? parts[1] : null;
    TestFlag flag = TestFlag.named(name);
    String sharedName = flags.defined(name);
    if (flag != null) {
      set(flag, name, flag.takesValue() ? value(name, attached, rest) : attached);
    } else if (sharedName != null) {
      shared.add(sharedName + "=" + value(name, attached, rest));
    } else if (name.matches(UNSUPPORTED)) {
      throw flags.misuse("-" + name + " is not supported by gmpgo");
    } else if (!name.matches(IDLE)) {
      forBinary.add(word);
      if (attached == null
          && !rest.isEmpty()
          && !isFlag(rest.peek())
          && !rest.peek().equals("--")) {
        forBinary.add(rest.pop());
      }
      return false;
    }
    return true;
  }

  private String value(String name, @Nullable String attached, Deque<String> rest) {
    if (attached == null && rest.isEmpty()) {
      throw flags.misuse("flag needs an argument: -" + name);
    }
    return attached != null ? attached : rest.pop();
  }

  private void set(TestFlag flag, String name, @Nullable String given) {
    String value;
    try {
      value = flag.canonical(given == null ? "true" : given);
    } catch (IllegalArgumentException e) {
      String form =
          flag.takesValue()
              ? "invalid value \"%s\" for flag -%s: %s"
              : "invalid boolean value \"%s\" for -%s: %s";
      throw flags.misuse(form.formatted(given, name, e.getMessage()));
    }
    values.put(flag, value);
    if (List.of(TestFlag.COVERPROFILE, TestFlag.COVERMODE, TestFlag.COVERPKG).contains(flag)) {
      values.put(TestFlag.COVER, "true");
    }
    // Each binary is given a profile of its own, and under -json a verbosity of its own.
    if (flag.isBinarys() && flag != TestFlag.COVERPROFILE && flag != TestFlag.V) {
      forBinary.add("-test." + flag.word() + "=" + value);
    }
  }

  /** Empty if the flag was not given. */
  String value(TestFlag flag) {
    return values.getOrDefault(flag, "");
  }

  boolean has(TestFlag flag) {
    return flag.takesValue() ? !value(flag).isEmpty() : !value(flag).matches("|false");
  }

  List<String> patterns() {
    return List.copyOf(patterns);
  }

  BuildSettings settings() {
    return settings;
  }

  String timeout() {
    return has(TestFlag.TIMEOUT) ? value(TestFlag.TIMEOUT) : "10m0s";
  }

  /** What each test binary is given. */
  List<String> arguments() {
    List<String> all = new ArrayList<>(List.of("-test.paniconexit0"));
    if (has(TestFlag.JSON) || has(TestFlag.V)) {
      all.add("-test.v=" + (has(TestFlag.JSON) ? "test2json" : value(TestFlag.V)));
    }
    if (!has(TestFlag.TIMEOUT)) {
      all.add("-test.timeout=" + timeout());
    }
    all.addAll(forBinary);
    return all;
  }
}
