package dev.gmpgo.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the manual page and shell completion from the commands' own models, during the build. */
public final class PackageFiles {
  private static final String CLOSING_SECTIONS =
      """
      .SH ENVIRONMENT
      .TP
      .B GOMAXPROCS, GODEBUG, GOTRACEBACK
      As in Go.
      .TP
      .B GMPGO_JAVA_OPTS
      More flags for the JVM, such as \\-Xmx4g.
      .TP
      .B GMPGO_DEBUG
      If set, a fault in gmpgo itself is reported with its Java stack.
      .TP
      .B JAVA_HOME
      The Java to use, 17 or later. By default it is the one on PATH.
      .SH "EXIT STATUS"
      The program's own; 1 if it does not compile; 2 after a panic, a fatal error or a misused flag.
      """;

  private PackageFiles() {}

  /** The argument is the package's {@code share} folder. */
  public static void main(String[] args) throws IOException {
    CommandSpec gmpgo = Commands.wholeModel();
    write(Path.of(args[0], "man/man1/gmpgo.1"), manual(gmpgo));
    write(
        Path.of(args[0], "bash-completion/completions/gmpgo"),
        AutoComplete.bash("gmpgo", new CommandLine(gmpgo)));
  }

  static String manual(CommandSpec gmpgo) {
    StringBuilder page = new StringBuilder(".TH GMPGO 1\n.SH NAME\ngmpgo \\- ");
    page.append(roff(gmpgo.usageMessage().header()));
    page.append(".SH SYNOPSIS\n.B gmpgo\n.I command\n[flags] [arguments]\n.SH COMMANDS\n");
    for (CommandLine command : gmpgo.subcommands().values()) {
      CommandSpec spec = command.getCommandSpec();
      page.append(".SS gmpgo ").append(roff(spec.name()));
      page.append(roff(spec.usageMessage().header()))
          .append(roff(spec.usageMessage().description()));
      for (ArgSpec argument : spec.args()) {
        if (!(argument instanceof OptionSpec option && option.usageHelp())) {
          page.append(".TP\n.B ")
              .append(roff(title(argument)))
              .append(roff(argument.description()));
        }
      }
      page.append(".PP\nExamples:\n.EX\n")
          .append(roff(spec.usageMessage().footer()))
          .append(".EE\n");
    }
    return page.append(CLOSING_SECTIONS).toString();
  }

  private static String title(ArgSpec argument) {
    return argument instanceof OptionSpec option
        ? option.longestName() + (option.arity().max() > 0 ? " " + option.paramLabel() : "")
        : argument.paramLabel();
  }

  /** A line that began with a dot would be taken for a request. */
  private static String roff(String... lines) {
    StringBuilder out = new StringBuilder();
    for (String line : lines) {
      out.append("\\&")
          .append(line.replace("\\", "\\e").replace("-", "\\-").replace("%n", " "))
          .append('\n');
    }
    return out.toString();
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    Files.writeString(file, text);
  }
}
