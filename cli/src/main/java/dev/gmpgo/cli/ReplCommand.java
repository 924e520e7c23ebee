package dev.gmpgo.cli;

import dev.gmpgo.cli.repl.Conversation;
import dev.gmpgo.cli.repl.PipedPrompt;
import dev.gmpgo.cli.repl.Prompt;
import dev.gmpgo.cli.repl.TerminalPrompt;
import dev.gmpgo.engine.load.BuildSettings;
import dev.gmpgo.engine.load.CompileException;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** {@code gmpgo repl}, which a bare {@code gmpgo} also means. */
final class ReplCommand implements Command {
  @Override
  public String name() {
    return "repl";
  }

  @Override
  public String summary() {
    return "Evaluate Go as you type it, while its goroutines keep running (the default).";
  }

  @Override
  public List<String> examples() {
    return List.of("repl", "repl < entries.txt");
  }

  @Override
  public void define(CommandSpec spec) {
    spec.usageMessage()
        .description(
            "Type :help there for its commands. With input from a pipe or a file it prints no"
                + " prompts, and exits with 1 if any entry failed.");
    BuildFlags.define(spec);
  }

  @Override
  @SuppressWarnings(
      "SystemConsoleNull") // It only spares a pipe the loading of JLine, which decides.
  public int execute(Flags flags, Console console) throws CompileException {
    BuildSettings settings = BuildFlags.read(flags, console);
    boolean mayBeTerminal = console.in() instanceof FileInputStream && System.console() != null;
    Prompt terminal = mayBeTerminal ? TerminalPrompt.open(console.environment()) : null;
    WatchedOutput watched = new WatchedOutput();
    OutputStream out = console.out() instanceof FileOutputStream ? watched : console.out();
    try (Prompt prompt =
        terminal != null ? terminal : new PipedPrompt(console.in(), out, console.err())) {
      int status = new Conversation(prompt, console.environment(), settings).run();
      watched.check();
      return status;
    }
  }
}
