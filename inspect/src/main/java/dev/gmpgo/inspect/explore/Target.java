package dev.gmpgo.inspect.explore;

import dev.gmpgo.inspect.trace.Sources;
import dev.gmpgo.vm.bytecode.Program;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A compiled program to explore, and the world that each of its runs finds.
 *
 * @param goRelease such as 26 if it runs on Go's own library, and 0 on the built-in one
 * @param triesLocks whether the program, as against the library, calls a TryLock or a TryRLock
 * @param digest changes with the program's source, and with nothing else
 * @param cases the program itself, or each of its tests
 * @param isSealed whether its runs have no files, network or processes at all
 */
public record Target(
    List<Program> programs,
    List<String> initializers,
    String main,
    Sources sources,
    int goRelease,
    boolean triesLocks,
    int digest,
    Map<String, String> environment,
    Path folder,
    List<Case> cases,
    boolean isSealed) {

  public Target withCases(List<Case> others) {
    return with(others, isSealed);
  }

  public Target sealed() {
    return with(cases, true);
  }

  private Target with(List<Case> others, boolean sealed) {
    return new Target(
        programs,
        initializers,
        main,
        sources,
        goRelease,
        triesLocks,
        digest,
        environment,
        folder,
        others,
        sealed);
  }

  /**
   * One way to start the program.
   *
   * @param test the one test that {@code osArgs} choose; empty if the program is not of tests
   */
  public record Case(String test, List<String> osArgs) {
    boolean isTest() {
      return !test.isEmpty();
    }
  }
}
