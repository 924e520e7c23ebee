package dev.gmpgo.engine;

import dev.gmpgo.compiler.check.CheckOptions;
import dev.gmpgo.compiler.check.CheckedPackage;
import dev.gmpgo.compiler.emit.Emitter;
import dev.gmpgo.compiler.lower.PackageLowering;
import dev.gmpgo.engine.library.Imports;
import dev.gmpgo.engine.library.Library;
import dev.gmpgo.engine.load.Build;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.engine.load.PackageLoader;
import dev.gmpgo.engine.load.SourcePackage;
import dev.gmpgo.engine.testing.Coverage;
import dev.gmpgo.engine.testing.TestMain;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.vm.bytecode.Unit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles programs. Thread-safe; programs that one engine compiles share what it has read. */
public final class Engine {
  private final Library library = new Library();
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
  }

  /** An engine whose programs are for a host to call: see {@link Hosting}. */
  public static Engine forHost() {
    return new Engine(BuildSettings.NONE, true);
  }

  public Library library() {
    return library;
  }

  /** Finds the errors in a folder's package, or in files of one folder. It need not be main. */
  public void check(List<Path> targets) throws CompileException {
    new CompilerThread<Boolean>() {
      @Override
      protected Boolean work() throws CompileException {
        Imports imports = new Imports(library);
        for (SourcePackage source : PackageLoader.load(Build.of(targets, settings), library)) {
          // Instances are only counted as they are made.
          PackageLowering.lower(imports.checker(), imports.check(source, options(source)), "");
        }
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
        return build(PackageLoader.load(build, library), build);
      }
    }.result();
  }

  /** Compiles text that imports only the library. */
  public Executable compile(SourceFile text) throws CompileException {
    return new CompilerThread<Executable>() {
      @Override
      protected Executable work() throws CompileException {
        Build build = Build.ofText(null, settings);
        return build(PackageLoader.load(text, build, library), build);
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
        return TestMain.of(PackageLoader.loadTests(Build.of(targets, settings), library));
      }
    }.result();
  }

  /** The second half. */
  public TestProgram compileTests(TestMain main, @Nullable Coverage coverage)
      throws CompileException {
    return new CompilerThread<TestProgram>() {
      @Override
      protected TestProgram work() throws CompileException {
        Linker linker = new Linker(library);
        linker.addLibrary(TestMain.SHARED);
        linker.addStep(TestMain.PREPARE);
        Executable program = build(main.sources(coverage), main.tested().build(), linker);
        return new TestProgram(program, main.tested(), main.testNames());
      }
    }.result();
  }

  private Executable build(List<SourcePackage> sources, Build build) throws CompileException {
    return build(sources, build, new Linker(library));
  }

  private Executable build(List<SourcePackage> sources, Build build, Linker linker)
      throws CompileException {
    Imports imports = new Imports(library);
    List<Executable.Part> parts = new ArrayList<>();
    if (hosted) {
      linker.addLibrary(Hosting.PACKAGE);
      linker.addStep(Hosting.BIND);
    }
    SourcePackage root = sources.get(sources.size() - 1);
    for (SourcePackage loaded : sources) {
      SourcePackage source = hosted && loaded == root ? Hosting.withMemberList(root) : loaded;
      CheckedPackage checked = imports.check(source, options(source));
      Unit unit = Emitter.emit(imports.checker(), checked, source.files());
      linker.add(source, unit);
      parts.add(new Executable.Part(source, unit));
    }
    return new Executable(BuildFacts.addTo(linker.take(), build), parts);
  }

  private static CheckOptions options(SourcePackage source) {
    return new CheckOptions(source.goVersion(), false);
  }
}
