package dev.gmpgo.engine;

import dev.gmpgo.engine.load.TestedPackage;
import java.util.ArrayList;
import java.util.List;

/**
 * A package's tests, compiled as a program that takes the flags of Go's test binaries and expects
 * to run in the package's folder. If all pass, its main returns; otherwise it exits with status 1.
 *
 * @param testNames the {@code Test} functions, in the order in which they run
 */
public record TestProgram(Executable executable, TestedPackage tested, List<String> testNames) {
  /** What the program should find in {@code os.Args}, given its flags. */
  public List<String> osArgs(List<String> flags) {
    String path = tested.path();
    List<String> args = new ArrayList<>();
    args.add(path.substring(path.lastIndexOf('/') + 1) + ".test");
    args.addAll(flags);
    return args;
  }

  /** The {@code os.Args} that run one test alone, with no timer of its own. */
  List<String> osArgsFor(String testName) {
    return osArgs(List.of("-test.paniconexit0", "-test.run=^" + testName + "$"));
  }
}
