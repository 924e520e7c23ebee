package dev.gmpgo.cli;

import dev.gmpgo.engine.load.CompileException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/**
 * One of gmpgo's commands, listed in {@link Commands}. Models are built in code, which starts much
 * faster than annotations do.
 */
interface Command {
  String name();

  /** One sentence for the list of commands. */
  String summary();

  /** Command lines that show its use, each without the leading {@code gmpgo}. */
  List<String> examples();

  /** Adds its flags and parameters, and any more that its help should say. */
  void define(CommandSpec spec);

  /** Returns the exit status. */
  int execute(Flags flags, Console console) throws CompileException;
}
