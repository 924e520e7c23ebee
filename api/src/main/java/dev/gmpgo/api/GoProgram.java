package dev.gmpgo.api;

import dev.gmpgo.engine.Engine;
import dev.gmpgo.engine.Executable;
import dev.gmpgo.engine.Hosting;
import dev.gmpgo.engine.load.CompileException;
import dev.gmpgo.grammar.tree.SourceFile;
import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import java.nio.file.Path;
import java.util.List;

/**
 * A compiled Go package. Thread-safe: compile once, and run it on any number of machines at a time.
 * They share code that has been made fast, and no state.
 */
public final class GoProgram {
  private final List<String> initializers;
  private final String memberList;
  private final boolean hasMain;
  private final Image image;

  private GoProgram(Executable executable) {
    initializers = executable.linked().initializers();
    memberList = Hosting.memberList(executable.root().source());
    hasMain = executable.root().source().name().equals("main");
    image = executable.image(new Options(), Tier.AUTO);
  }

  /**
   * Compiles the text of one file, which can import only the standard library.
   *
   * @param fileName what errors and tracebacks call it
   */
  public static GoProgram compile(String fileName, String source) throws GoCompileException {
    return compile(fileName, source, GoOptions.defaults());
  }

  /** Likewise, with the {@linkplain GoOptions#withGoLibrary library} that the options choose. */
  public static GoProgram compile(String fileName, String source, GoOptions options)
      throws GoCompileException {
    try {
      return new GoProgram(
          Engine.forHost(options.buildSettings()).compile(SourceFile.of(fileName, source)));
    } catch (CompileException e) {
      throw GoCompileException.of(e);
    }
  }

  /** As {@link #compile(Path, GoOptions)} with the defaults, which refuse {@code //go:embed}. */
  public static GoProgram compile(Path fileOrFolder) throws GoCompileException {
    return compile(fileOrFolder, GoOptions.defaults());
  }

  /**
   * Compiles a file, or the package in a folder, with what it imports from its module.
   *
   * @param options choose the {@linkplain GoOptions#withGoLibrary library}, and with {@link
   *     GoOptions.Access#FILES} allow {@code //go:embed}. A run has options of its own
   */
  public static GoProgram compile(Path fileOrFolder, GoOptions options) throws GoCompileException {
    try {
      return new GoProgram(Engine.forHost(options.buildSettings()).compile(List.of(fileOrFolder)));
    } catch (CompileException e) {
      throw GoCompileException.of(e);
    }
  }

  /**
   * Runs {@code main} on a new machine and waits for its end. An interrupt cancels it.
   *
   * @throws IllegalStateException if the package is not main
   * @throws IllegalArgumentException if a variable in the options does not fit the package
   */
  public GoResult run(GoOptions options) {
    if (!hasMain) {
      throw new IllegalStateException(
          "only package main can be run; open a session to call others");
    }
    GoResult result = newSession(options).start(initializers, Executable.MAIN, options);
    return result.exitStatus() == 0 ? GoResult.returned(List.of()) : result;
  }

  /**
   * Initialises the package on a new machine, without calling {@code main}. If that ends the
   * machine, the session's calls say how.
   *
   * @throws IllegalArgumentException if a variable in the options does not fit the package
   */
  public GoSession open(GoOptions options) {
    GoSession session = newSession(options);
    session.start(initializers, Hosting.IDLE, options);
    return session;
  }

  private GoSession newSession(GoOptions options) {
    return new GoSession(new Guest(image, options), image.function(memberList).asValue());
  }
}
