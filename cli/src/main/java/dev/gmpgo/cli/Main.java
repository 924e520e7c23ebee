package dev.gmpgo.cli;

import dev.gmpgo.engine.host.HostSystem;
import dev.gmpgo.engine.load.CompileException;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.util.List;

/** Runs the command line and turns whatever happens into an exit status. */
public final class Main {
  private static final int REJECTED = 1;
  private static final int CRASHED = 2;

  private Main() {}

  public static void main(String[] args) {
    Console console = Console.ofProcess();
    Thread.setDefaultUncaughtExceptionHandler(new LostThread(console));
    System.exit(run(ProcessStart.arguments(args), console));
  }

  static int run(List<String> args, Console console) {
    try {
      return dispatch(args, console);
    } catch (CompileException e) {
      console.report(e);
      return REJECTED;
    } catch (Console.LostOutputException e) {
      console.error("gmpgo: " + e.getMessage() + "\n");
      return REJECTED;
    } catch (InvalidPathException e) {
      console.error("gmpgo: " + e.getInput() + ": " + reasonFor(e) + "\n");
      return REJECTED;
    } catch (OutOfMemoryError e) {
      console.error("fatal error: out of memory (GMPGO_JAVA_OPTS=-Xmx4g sets the limit)\n");
      return CRASHED;
    } catch (RuntimeException | Error e) {
      console.reportOwnFault(e);
      return CRASHED;
    }
  }

  private static String reasonFor(InvalidPathException failure) {
    return HostSystem.THIS == HostSystem.WINDOWS
        ? "not a name that Windows allows (" + failure.getReason() + ")"
        : "the JVM cannot open a path that is not UTF-8";
  }

  /**
   * A plain {@code run} has no flag to parse, and is spared the time that Picocli takes to load.
   */
  private static int dispatch(List<String> args, Console console) throws CompileException {
    if (args.size() > 1 && args.get(0).equals("run") && !args.get(1).startsWith("-")) {
      return new Launch(Invocation.of(args.subList(1, args.size())), console).run();
    }
    if (args.size() == 2 && args.get(0).equals("check") && !args.get(1).startsWith("-")) {
      return CheckCommand.check(args.subList(1, 2), BuildFlags.none(console));
    }
    if (!args.isEmpty() && args.get(0).equals(OwnBinary.COMMAND) && args.contains("--")) {
      return OwnBinary.run(args.subList(1, args.size()), console);
    }
    if (!args.isEmpty() && isScript(args.get(0))) {
      return new Launch(Invocation.ofScript(args), console).run();
    }
    return Commands.execute(args, console);
  }

  /** The system passes the path of a file that begins {@code #!/usr/bin/env gmpgo}. */
  private static boolean isScript(String word) {
    return word.endsWith(".go") || (word.indexOf('/') >= 0 && new File(word).isFile());
  }

  /** Speaks for a thread that only watches the run, such as that of {@code --stats}. */
  private static final class LostThread implements Thread.UncaughtExceptionHandler {
    private final Console console;

    LostThread(Console console) {
      this.console = console;
    }

    /** A full heap is the program's doing, and is reported when the program meets it. */
    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
      // The JDK wraps the error if it comes while a lambda is being linked.
      for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
        if (cause instanceof OutOfMemoryError) {
          return;
        }
      }
      console.reportOwnFault(fault);
    }
  }
}
