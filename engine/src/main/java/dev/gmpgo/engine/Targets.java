package dev.gmpgo.engine;

import dev.gmpgo.engine.library.CompiledPackage;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.inspect.explore.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes compiled programs and tests into targets to explore. */
public final class Targets {
  private Targets() {}

  public static Target ofProgram(
      Executable program, List<String> osArgs, Map<String, String> environment, Path folder) {
    List<Target.Case> cases = List.of(new Target.Case("", osArgs));
    return target(program, new ProgramSources(program), environment, folder, cases);
  }

  /** Each test is a case of its own, and is given {@code arguments}. */
  public static Target ofTests(
      TestProgram tests, List<String> arguments, Map<String, String> environment) {
    List<Target.Case> cases = new ArrayList<>();
    for (String name : tests.testNames()) {
      List<String> osArgs = new ArrayList<>(tests.osArgsFor(name));
      osArgs.addAll(arguments);
      cases.add(new Target.Case(name, osArgs));
    }
    // The generated main is no source of the user's.
    List<CompiledPackage> parts = tests.executable().parts();
    Path folder = tests.tested().folder();
    ProgramSources sources = new ProgramSources(parts.subList(0, parts.size() - 1), folder);
    return target(tests.executable(), sources, environment, folder, cases);
  }

  private static boolean triesLocks(CompiledPackage part) {
    return part.mentions().contains("TryLock\n") || part.mentions().contains("TryRLock\n");
  }

  private static Target target(
      Executable program,
      ProgramSources sources,
      Map<String, String> environment,
      Path folder,
      List<Target.Case> cases) {
    return new Target(
        program.linked().programs(),
        program.linked().initializers(),
        Executable.MAIN,
        sources,
        program.library().go() == null ? 0 : SourcePackage.LATEST_GO,
        program.parts().stream().anyMatch(Targets::triesLocks),
        sources.digest(),
        environment,
        folder,
        cases,
        /* isSealed= */ false);
  }
}
