package dev.gmpgo.engine;

import dev.gmpgo.engine.library.Libraries;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageLoader;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.engine.testing.Coverage;
import dev.gmpgo.engine.testing.TestMain;
import dev.gmpgo.grammar.tree.SourceFile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles programs. Thread-safe; programs that one engine compiles share what it has read. */
public final class Engine {
  private final Libraries libraries;
  private final BuildSettings settings;
  private final boolean hosted;

  public Engine() {
    this(BuildSettings.NONE);
  }

  public Engine(BuildSettings settings) {
    this(settings, false);
  }

  private Engine(BuildSettings settings, boolean hosted) {
    this.settings = settings;
    this.hosted = hosted;
    this.libraries = new Libraries(settings);
  }

  /** An engine whose programs are for a host to call: see {@link Hosting}. */
  public static Engine forHost(BuildSettings settings) {
    return new Engine(settings, true);
  }

  /** The built-in library. */
  public Library library() {
    return libraries.builtin();
  }

  /** Finds the errors in a folder's package, or in files of one folder. It need not be main. */
  public void check(List<Path> targets) throws CompileException {
    new CompilerThread<Boolean>() {
      @Override
      protected Boolean work() throws CompileException {
        Build build = Build.of(targets, settings);
        List<SourcePackage> sources = PackageLoader.load(build, available());
        Compilation.of(sources, build, hosted).compile(libraries);
        return true;
      }
    }.result();
  }

  /** Compiles a folder's package, or files of one folder. */
  public Executable compile(List<Path> targets) throws CompileException {
    return new CompilerThread<Executable>() {
      @Override
      protected Executable work() throws CompileException {
        Build build = Build.of(targets, settings);
        return Compilation.of(PackageLoader.load(build, available()), build, hosted)
            .linkWith(libraries);
      }
    }.result();
  }

  /** Compiles text that imports only the library. */
  public Executable compile(SourceFile text) throws CompileException {
    return new CompilerThread<Executable>() {
      @Override
      protected Executable work() throws CompileException {
        Build build = Build.ofText(null, settings);
        return Compilation.of(PackageLoader.load(text, build, available()), build, hosted)
            .linkWith(libraries);
      }
    }.result();
  }

  /** Compiles the tests of a folder's package, or of files of one folder. */
  public TestProgram compileTests(List<Path> targets) throws CompileException {
    return compileTests(loadTests(targets), null);
  }

  /** The first half of {@link #compileTests(List)}, which finds the packages and the tests. */
  public TestMain loadTests(List<Path> targets) throws CompileException {
    return new CompilerThread<TestMain>() {
      @Override
      protected TestMain work() throws CompileException {
        return TestMain.of(PackageLoader.loadTests(Build.of(targets, settings), available()));
      }
    }.result();
  }

  /** The second half. */
  public TestProgram compileTests(TestMain main, @Nullable Coverage coverage)
      throws CompileException {
    return new CompilerThread<TestProgram>() {
      @Override
      protected TestProgram work() throws CompileException {
        Executable program =
            Compilation.ofTests(main.sources(coverage), main.tested().build()).linkWith(libraries);
        return new TestProgram(program, main.tested(), main.testNames());
      }
    }.result();
  }

  private Libraries available() throws CompileException {
    libraries.requireChoice();
    return libraries;
  }
}
